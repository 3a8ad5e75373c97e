"""What cards know of an item, from its name."""

import re

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.pieces import Item
from generator.rules.d20.equipment import Armour, Weapon, armour, weapons
from generator.story.telling import Teller
from generator.tables import Library


class ItemLore(Record):
    """It is said of an item whose name has one of `words`."""

    words: list[str]
    does: str = ""  # for an item that has no note of its own
    use: str = ""
    looks: list[str] = []
    full_price: bool = False
    bulky: bool = False  # it would not go in a sock


def _lore_of(library: Library, item: Item) -> list[ItemLore]:
    return [
        lore
        for lore in library.rows("d20/item-lore", ItemLore)
        if any(
            word.lower() in item.name.lower() and re.search(rf"(?<![a-z]){re.escape(word)}", item.name, re.I)
            for word in lore.words
        )
    ] or [library.entries("d20/plain-items", ItemLore)["gear" if item.note else "valuable"]]


def is_bulky(library: Library, item: Item) -> bool:
    return any(lore.bulky for lore in _lore_of(library, item))


def described(teller: Teller, item: Item, stream: Stream) -> list[str]:
    if item.quest:
        return [teller.say("item-quest")]
    known = _lore_of(teller.library, item)
    bonus = re.search(r"\+(\d+)", item.name)
    does = next((lore.does for lore in known if lore.does and (bonus or "{bonus}" not in lore.does)), "")
    looks = next((lore.looks for lore in known if lore.looks), [])
    price = "[value]" if any(lore.full_price for lore in known) else "[half value]"
    lines = [
        f"*{teller.variety.draw(looks, stream)}*" if looks else "",
        "" if item.note else _plain_figures(teller, item),
        "" if item.note or not does else teller.say("item-does", does=does, bonus=bonus[0] if bonus else ""),
        teller.within(next((lore.use for lore in known if lore.use), "")),
        teller.say("item-sells", price=price) if item.value else "",
    ]
    return list(filter(None, lines))


def _plain_figures(teller: Teller, item: Item) -> str:
    """Those of the weapon or armour that it is a better sort of."""
    arms: list[Weapon | Armour] = [*weapons(teller.library).values(), *armour(teller.library).values()]
    named = [each for each in arms if each.name in item.name and each.note]
    named = [each for each in named if re.search(rf"\b{re.escape(each.name)}\b", item.name)]
    plain = max(named, key=lambda each: len(each.name), default=None)
    return teller.say("item-plain", figures=plain.note) if plain else ""
