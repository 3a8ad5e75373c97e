"""The codes of a rerolled area's encounters and items."""

import re
from collections import Counter
from collections.abc import Iterator

from generator.model.adventure import Adventure
from generator.model.dungeon import Area


def letter_of(code: str) -> str:
    return code.rstrip("0123456789")


def give_codes(adventure: Adventure, old: Area, new: Area) -> None:
    """A code that is new takes the place of one that went, or else follows the last. No other changes."""
    was, stays = list(_coded(old)), list(_coded(new))
    vacant = [code for code in was if code not in stays]
    cards = [card.code for card in adventure.events]
    last: Counter[str] = Counter()
    for code in (
        *cards,
        *(each.code for each in adventure.encounters()),
        *(item.card for item in adventure.items()),
    ):
        if found := re.fullmatch(r"(\D+)(\d{1,9})", code):
            last[found[1]] = max(last[found[1]], int(found[2]))

    def numbered(letter: str) -> str:
        if code := next((code for code in vacant if letter_of(code) == letter), None):
            vacant.remove(code)
            return code
        last[letter] += 1
        return f"{letter}{last[letter]}"

    for encounter in new.encounters:
        encounter.code = numbered(encounter.code) if encounter.code.isalpha() else encounter.code
    for item in new.items():
        item.card = numbered(item.card) if item.card.isalpha() else item.card


def _coded(area: Area) -> Iterator[str]:
    yield from (encounter.code for encounter in area.encounters)
    yield from (item.card for item in area.items())
