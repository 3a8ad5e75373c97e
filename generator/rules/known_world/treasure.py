"""Parcels, finds and special treasures."""

from pydantic import PositiveInt

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.pieces import Item
from generator.rules.known_world.builder import equipment, rituals
from generator.rules.known_world.rulebook import FOLDER, Rulebook
from generator.story.telling import Teller
from generator.story.wording import a, fill

SUPPLIES, VALUABLES = 0.55, 0.7  # how often a parcel has each
LEAST_VALUABLE = 20  # silver pieces


class SpecialTreasure(Record):
    name: str
    worth: PositiveInt
    power: str
    tale: str


def parcel_items(
    rules: Rulebook, teller: Teller, level: int, stars: int, points: int, stream: Stream
) -> list[Item]:
    """Something useful, something to sell and coins, worth about the rating's rate for these points."""
    silver = rules.coins["sp"]
    left = points * rules.rating(stars).parcel * stream.between(80, 120) // 100
    useful = [item for item in _supplies(rules, teller, level) if rules.copper(item.value) <= left * 0.8]
    items = []
    if useful and stream.chance(SUPPLIES):
        name = teller.variety.draw([item.name for item in useful], stream)
        items.append(next(item for item in useful if item.name == name))
        left -= rules.copper(items[0].value)
    worth = left * stream.between(40, 70) // 100 // (5 * silver) * 5 * silver
    if worth >= LEAST_VALUABLE * silver and stream.chance(VALUABLES):
        name = teller.variety.draw(rules.library.rows(f"{FOLDER}/valuables", str), stream)
        items.append(Item(name=name, value=rules.money(worth)))
        left -= worth
    return [Item(name="coins", value=rules.money(left // silver * silver or left)), *items]


def _supplies(rules: Rulebook, teller: Teller, level: int) -> list[Item]:
    say, reach = teller.say, level + rules.figure("ritual_reach", "trade")
    goods = [each for each in equipment(rules.library).values() if each.found]
    return [
        *(Item(name=a(each.name.lower()), value=each.price, note=_lowered(each.note)) for each in goods),
        *(
            Item(name=say("found-scroll", name=each.name), value=each.scroll)
            for each in rituals(rules.library).values()
            if level - 2 <= each.level <= reach
        ),
    ]


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:].replace(":", ",")


def special_treasure(rules: Rulebook, teller: Teller, level: int, stream: Stream) -> Item:
    known = rules.library.choices(f"{FOLDER}/special-treasures", SpecialTreasure)
    special = teller.variety.draw(known, stream)
    return Item(
        name=special.name,
        value=rules.money(special.worth * level * rules.coins["gp"]),
        note=fill(special.power, teller.blanks),
        card="T",
        on_card=[f"*{special.tale}*"],
    )
