"""A treasure for an encounter level: coins, gems, art and items, short enough for a room's entry."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Generic, Literal, TypeVar

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.pieces import Item
from generator.rules.d20.challenge import encounter_level
from generator.rules.d20.equipment import GP, Find, Gear, Grade, look_up_equipment, money
from generator.rules.d20.magic_items import ArmsKind, roll_magic, roll_masterwork, roll_plain
from generator.rules.d20.monsters import Monster
from generator.tables import Library

# Each item brings a line of rules. Any more than this are paid as coins, so no value is lost.
MAX_ITEMS = 3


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
    coins += sum(find.value for find in finds[MAX_ITEMS:]) // GP * GP
    purse = [Item(name="coins", value=money(coins))] if coins else []
    return purse + [find.item() for find in (*valuables, *finds[:MAX_ITEMS])]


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


Name = TypeVar("Name")


class Band(Record, Generic[Name]):
    most: int  # gold pieces
    names: list[Name]


def roll_gems(library: Library, count: int, stream: Stream) -> list[Find]:
    bands = library.rows("d20/gems", Band[tuple[str, str]])
    finds: list[Find] = []
    for worth, number in _lots(library, "d20/gem-values", count, stream):
        name, plural = _name(bands, worth, stream, len(finds))
        finds.append(Find(name, worth * GP, "gem", plural=plural, count=number))
    return finds


def roll_art(library: Library, count: int, stream: Stream) -> list[Find]:
    finds: list[Find] = []
    for worth, number in _lots(library, "d20/art-values", count, stream):
        bands = library.rows("d20/art-sets" if number > 1 else "d20/art-objects", Band[str])
        name = _name(bands, worth, stream, len(finds))
        finds.append(Find(name, worth * GP, "art", plural=name, count=number))
    return finds


def _lots(library: Library, table_id: str, count: int, stream: Stream) -> list[tuple[int, int]]:
    """At most two lots, each as the worth of one piece and the number of pieces."""
    worths = sorted(library.roll(table_id, stream / "worth" / piece).read(int) for piece in range(count))
    if count > 1 and worths[-1] > 2 * _typical(worths[:-1]):
        return [(worths[-1], 1), (_typical(worths[:-1]), count - 1)]
    return [(_typical(worths), count)] if count else []


def _typical(worths: list[int]) -> int:
    """The mean to two figures, as a jeweller would quote it."""
    mean = round(sum(worths) / len(worths))
    return round(mean, min(0, 2 - len(str(mean))))


def _name(bands: Sequence[Band[Name]], worth: int, stream: Stream, lot: int) -> Name:
    band = next((band for band in bands if worth <= band.most), bands[-1])
    # Both lots deal from one shuffle, so two in the same band never share a name.
    return (stream / "names").shuffled(band.names)[lot % len(band.names)]


def spoils(library: Library, members: Sequence[Monster], stream: Stream) -> list[Item]:
    """Returns what foes leave.

    Classed opponents drop their gear; the rest have one treasure at their level."""
    ratings = [monster.cr for monster in members if not monster.gear]
    items = roll_treasure(library, math.ceil(encounter_level(ratings)), stream) if ratings else []
    gear: dict[str, list[int]] = {}
    for monster in members:
        for name, price in monster.gear.items():
            gear.setdefault(name, []).append(price)
    return items + [_lot(name, prices) for name, prices in gear.items()]


def _lot(name: str, prices: list[int]) -> Item:
    """The same gear from several opponents, as one line."""
    each, _, plural = name.partition(" ")
    if each.isdecimal():
        return Item(name=plural, count=int(each) * len(prices), value=money(sum(prices)))
    is_one = len(prices) == 1 or name == "coins"
    return Item(name=name if is_one else f"{name} ×{len(prices)}", value=money(sum(prices)))
