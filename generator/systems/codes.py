"""The codes that tie a card to its place in the module: E1, E2, T1."""

from collections import Counter
from collections.abc import Callable, Mapping

from generator.model.adventure import Adventure
from generator.model.encounter import Pile

WANDERER = "W"


class Codes:
    def __init__(self) -> None:
        self._used: Counter[str] = Counter()

    def next(self, letter: str) -> str:
        self._used[letter] += 1
        return f"{letter}{self._used[letter]}"

    def give(self, adventure: Adventure, by_kind: Mapping[str, str], by_pile: Callable[[Pile], str]) -> None:
        """To every encounter on a floor or in a pile. An area's has the letter for its kind."""
        for floor in adventure.floors:
            for encounter in (encounter for area in floor.areas for encounter in area.encounters):
                encounter.code = self.next(by_kind[encounter.kind])
            for encounter in floor.wanderers:
                encounter.code = self.next(WANDERER)
        for pile in adventure.piles:
            for encounter in pile.encounters:
                encounter.code = self.next(by_pile(pile))
