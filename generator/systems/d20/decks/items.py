"""What cards know of an item, from its name."""

import re

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.money import read_money
from generator.model.pieces import Item
from generator.systems.d20.coins import COINS, money
from generator.systems.d20.decks.phrases import phrase, worded
from generator.systems.d20.delve import Delve
from generator.systems.d20.equipment import Armour, Weapon, armour, weapons


class ItemLore(Record):
    """It is said of an item whose name has one of `words`."""

    words: list[str]
    does: str = ""  # for an item that has no note of its own
    use: str = ""
    looks: list[str] = []
    full_price: bool = False
    bulky: bool = False  # it would not go in a sock


def _lore_of(delve: Delve, item: Item) -> list[ItemLore]:
    return [
        lore
        for lore in delve.library.rows("d20/item-lore", ItemLore)
        if any(
            word.lower() in item.name.lower() and re.search(rf"(?<![a-z]){re.escape(word)}", item.name, re.I)
            for word in lore.words
        )
    ] or [delve.library.entries("d20/plain-items", ItemLore)["gear" if item.note else "valuable"]]


def is_bulky(delve: Delve, item: Item) -> bool:
    return any(lore.bulky for lore in _lore_of(delve, item))


def worth(item: Item) -> int:
    return read_money(item.value, COINS)


def described(delve: Delve, item: Item, stream: Stream) -> list[str]:
    if not item.value:
        return [phrase(delve, "item-quest")]
    known = _lore_of(delve, item)
    bonus = re.search(r"\+(\d+)", item.name)
    does = next((lore.does for lore in known if lore.does and (bonus or "{bonus}" not in lore.does)), "")
    looks = next((lore.looks for lore in known if lore.looks), [])
    price = worth(item) if any(lore.full_price for lore in known) else worth(item) // 2
    lines = [
        f"*{delve.teller.lots.draw(looks, stream)}*" if looks else "",
        "" if item.note else _plain_figures(delve, item),
        ""
        if item.note or not does
        else phrase(delve, "item-does", does=does, bonus=bonus[0] if bonus else ""),
        worded(delve, next((lore.use for lore in known if lore.use), "")),
        phrase(delve, "item-sells", price=money(price)),
    ]
    return list(filter(None, lines))


def _plain_figures(delve: Delve, item: Item) -> str:
    """Those of the weapon or armour that it is a better sort of."""
    arms: list[Weapon | Armour] = [*weapons(delve.library).values(), *armour(delve.library).values()]
    named = [each for each in arms if each.name in item.name and each.note]
    named = [each for each in named if re.search(rf"\b{re.escape(each.name)}\b", item.name)]
    plain = max(named, key=lambda each: len(each.name), default=None)
    return phrase(delve, "item-plain", figures=plain.note) if plain else ""
