"""Parcels, finds and special treasures."""

from pydantic import PositiveInt

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.pieces import Item
from generator.story.wording import a, fill
from generator.systems.known_world.delve import Delve
from generator.systems.known_world.goods import equipment, rituals
from generator.systems.known_world.rulebook import FOLDER

SUPPLIES, VALUABLES = 0.55, 0.7  # how often a parcel has each
LEAST_VALUABLE = 20  # silver pieces


class SpecialTreasure(Record):
    name: str
    worth: PositiveInt
    power: str
    tale: str


def parcel_items(delve: Delve, stars: int, points: int, stream: Stream) -> list[Item]:
    """Something useful, something to sell and coins, worth about the rating's rate for these points."""
    rules, silver = delve.rules, delve.rules.coins["sp"]
    left = points * rules.rating(stars).parcel * stream.between(80, 120) // 100
    useful = [item for item in _supplies(delve) if rules.copper(item.value) <= left * 0.8]
    items = []
    if useful and stream.chance(SUPPLIES):
        name = delve.teller.lots.draw([item.name for item in useful], stream)
        items.append(next(item for item in useful if item.name == name))
        left -= rules.copper(items[0].value)
    worth = left * stream.between(40, 70) // 100 // (5 * silver) * 5 * silver
    if worth >= LEAST_VALUABLE * silver and stream.chance(VALUABLES):
        name = delve.teller.lots.draw(delve.library.rows(f"{FOLDER}/valuables", str), stream)
        items.append(Item(name=name, value=rules.money(worth)))
        left -= worth
    return [Item(name="coins", value=rules.money(left // silver * silver or left)), *items]


def _supplies(delve: Delve) -> list[Item]:
    say, reach = delve.say, delve.party.level + delve.rules.figure("ritual_reach", "trade")
    goods = [each for each in equipment(delve.library).values() if each.found]
    return [
        *(Item(name=a(each.name.lower()), value=each.price, note=_lowered(each.note)) for each in goods),
        *(
            Item(name=say("found-scroll", name=each.name), value=each.scroll)
            for each in rituals(delve.library).values()
            if delve.party.level - 2 <= each.level <= reach
        ),
    ]


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:].replace(":", ",")


def special_treasure(delve: Delve, stream: Stream) -> Item:
    known = delve.library.choices(f"{FOLDER}/special-treasures", SpecialTreasure)
    special = delve.teller.lots.draw(known, stream)
    return Item(
        name=special.name,
        value=delve.rules.money(special.worth * delve.party.level * delve.rules.coins["gp"]),
        note=fill(special.power, delve.names),
        card=delve.codes.next("T"),
        on_card=[f"*{special.tale}*"],
    )
