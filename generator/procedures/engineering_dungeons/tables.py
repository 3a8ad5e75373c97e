"""This game's tables, rolled literally or steered."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from generator.dice import Dice, Stream
from generator.errors import TableError
from generator.tables import Library

T = TypeVar("T")

FOLDER = "engineering-dungeons"
MAX_ROLLS = 40


@dataclass(frozen=True)
class Tables:
    library: Library
    steered: bool

    def roll(self, name: str, stream: Stream, schema: type[T]) -> T:
        return self.library.roll(f"{FOLDER}/{name}", stream).read(schema)

    def until(self, name: str, stream: Stream, schema: type[T], suits: Callable[[T], bool]) -> T:
        """Rolls again while the result does not suit. One that is pinned comes up regardless."""
        for _ in range(MAX_ROLLS):
            if suits(result := self.roll(name, stream, schema)):
                break
        return result

    def steer(self, name: str, stream: Stream, schema: type[T], suits: Callable[[T], bool]) -> T:
        return self.until(name, stream, schema, lambda result: not self.steered or suits(result))

    def may_steer(self, name: str) -> bool:
        return self.steered and not self.is_pinned(name)

    def is_pinned(self, name: str) -> bool:
        return self.library.is_pinned(f"{FOLDER}/{name}")

    def rows(self, name: str, schema: type[T]) -> list[T]:
        return self.library.choices(f"{FOLDER}/{name}", schema)

    def entries(self, name: str, schema: type[T]) -> dict[str, T]:
        return self.library.entries(f"{FOLDER}/{name}", schema)

    def lore(self, name: str, result: str, schema: type[T]) -> T:
        """What a catalogue has to say about a rolled result."""
        entries = self.entries(name, schema)
        if result not in entries:
            raise TableError(f"{FOLDER}/{name} has no entry for '{result}'.", "Add one.")
        return entries[result]

    def chance(self, name: str, stream: Stream) -> bool:
        return (stream / name).chance(self.lore("chances", name, float))

    def figure(self, name: str, stream: Stream) -> int:
        return Dice.parse(self.lore("figures", name, str)).roll(stream / name)
