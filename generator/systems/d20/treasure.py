"""A treasure for an encounter level, short enough to print in a room's entry."""

from collections import Counter
from dataclasses import replace
from typing import Literal

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.pieces import Item
from generator.systems.d20.arms import ArmsKind, roll_masterwork, roll_plain
from generator.systems.d20.coins import GP, money
from generator.systems.d20.equipment import Gear, look_up_equipment
from generator.systems.d20.finds import Find, Grade
from generator.systems.d20.magic_items import roll_magic
from generator.systems.d20.valuables import roll_art, roll_gems
from generator.tables import Library

# Each item brings a line of rules. Any more than this are paid as coins, so no value is lost.
MOST_ITEMS = 3


class Goods(Record):
    kind: Literal["gem", "art"] = "gem"
    count: int


class Items(Record):
    kind: Grade = "mundane"
    count: int


class Mundane(Record):
    gear: str = ""
    count: int = 1
    arms: ArmsKind | None = None
    masterwork: bool = False


def roll_treasure(library: Library, level: int, stream: Stream, luck: int = 0) -> list[Item]:
    """Coins, then gems or art, then items. A level beyond the tables takes their nearest row.

    `luck` is added to the percentile rolls."""
    coins = library.roll("d20/treasure-coins", stream / "coins", level=level, modifier=luck).read(int) * GP
    coins += library.roll("d20/loose-coins", stream / "loose", level=level).read(int) * GP
    goods = library.roll("d20/treasure-goods", stream / "goods", level=level, modifier=luck).read(Goods)
    items = library.roll("d20/treasure-items", stream / "items", level=level, modifier=luck).read(Items)
    valuables = (roll_gems if goods.kind == "gem" else roll_art)(library, goods.count, stream / goods.kind)
    finds = _stacked([roll_find(library, items.kind, stream / "item" / n) for n in range(items.count)])
    coins += sum(find.value for find in finds[MOST_ITEMS:]) // GP * GP
    purse = [Item(name="coins", value=money(coins))] if coins else []
    return purse + [find.item() for find in (*valuables, *finds[:MOST_ITEMS])]


def roll_item(library: Library, grade: Grade, stream: Stream) -> Item:
    return roll_find(library, grade, stream).item()


def roll_weapons(library: Library, count: int, stream: Stream) -> list[Item]:
    """Plain weapons, as on a rack; those of a kind are counted together."""
    rack = Counter(Find.plain(roll_plain(library, "weapon", stream / n)) for n in range(count))
    return [replace(weapon, count=number).item() for weapon, number in rack.items()]


def roll_find(library: Library, grade: Grade, stream: Stream) -> Find:
    if grade != "mundane":
        return roll_magic(library, grade, stream)
    row = library.roll("d20/mundane-items", stream / "kind").read(Mundane)
    if row.arms is None:
        return Find.plain(look_up_equipment(library, "d20/gear", Gear, row.gear), row.count)
    if row.masterwork:
        return roll_masterwork(library, row.arms, stream / "arms")
    return Find.plain(roll_plain(library, row.arms, stream / "arms"))


def _stacked(finds: list[Find]) -> list[Find]:
    """Dearest first, with things of one name counted together where they have a plural."""
    stacks: list[Find] = []
    for find in finds:
        twin = next((each for each in stacks if each.plural and each.name == find.name), None)
        if twin:
            stacks.remove(twin)
        stacks.append(replace(find, count=find.count + (twin.count if twin else 0)))
    return sorted(stacks, key=lambda find: -find.value)
