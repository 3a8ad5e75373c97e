"""Treasure by Peril."""

from generator.dice import Stream
from generator.model.pieces import Item
from generator.story.wording import a
from generator.systems.peril.delve import Delve
from generator.systems.peril.records import Relic
from generator.systems.peril.terms import silver

COINS = "coins"  # the name that the press knows loose money by
RELIC_CARD = "M"


def roll_items(delve: Delve, kind: str, floor: int, stream: Stream) -> list[Item]:
    parts = delve.library.entries("peril/parcels", list[str])[kind]
    return [roll_item(delve, part, floor, stream / place) for place, part in enumerate(parts)]


def roll_item(delve: Delve, part: str, floor: int, stream: Stream) -> Item:
    library, lots = delve.library, delve.narrator.lots
    if part == "relic":
        relics = {relic.name: relic for relic in library.rows("peril/relics", Relic)}
        relic = relics[lots.draw(relics, stream)]
        worth = silver(library, relic.worth * delve.worth("valuable", floor, stream))
        return Item(name=relic.name, value=worth, note=relic.note, card="" if delve.solo else RELIC_CARD)
    name = lots.draw(library.rows("peril/valuables", str), stream) if part == "valuable" else COINS
    return Item(name=name, value=silver(library, delve.worth(part, floor, stream)))


def item_in_words(delve: Delve, item: Item) -> str:
    if item.name == COINS:
        return item.value
    return delve.phrase(
        "relic" if item.note else "worth", name=a(item.name), value=item.value, note=item.note
    )
