"""A town shop's stock: what might be on each shelf, put to the availability rolls."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from pydantic import Field

from generator.dice import Stream
from generator.errors import TableError, suggest
from generator.files.schema import Record
from generator.story.wording import fill
from generator.systems.d20.arms import ArmsKind, roll_masterwork
from generator.systems.d20.coins import GP
from generator.systems.d20.equipment import Armour, Gear, Weapon, armour, gear, weapons
from generator.systems.d20.finds import Find, MagicGrade
from generator.systems.d20.magic_items import ItemSpell, MagicItem, new_item, roll_magic, scroll_of
from generator.tables import Library

Craft = Literal["mundane", "masterwork", "magic"]

DIE = 20
TRIES_FOR_EACH = 12


class Shelf(Record):
    title: str
    plain: list[str] = []  # all of these weapon proficiencies, armour categories or kinds of gear
    masterwork: list[ArmsKind] = []
    magic: list[
        Literal["weapon", "armour", "potion", "scroll", "wand", "ring", "rod", "staff", "wondrous"]
    ] = []
    staples: list[str] = []  # magic items that are always asked after, by name
    draws: int = 0  # how many masterwork or magic things are asked after
    trifles: bool = False  # they get no cards


class Reach(Record):
    """What a party of some level is shown."""

    price: int  # the most, in gold pieces
    spell: int  # the highest level on a scroll
    grades: list[MagicGrade]


class Availability(Record):
    craft: Craft
    kinds: list[str] = []  # empty for any
    up_to: int | None = None  # gold pieces
    roll: int = Field(ge=2, le=DIE)


def stock_shelf(library: Library, shelf: Shelf, level: int, stream: Stream) -> list[Find]:
    """Everything that was asked after. What is not for sale has a count of 0."""
    reach = library.look_up("dungeon-bash/shop-reach", level, Reach)
    asked: list[tuple[Craft, Find]] = [
        ("masterwork" if "masterwork" in find.name else "mundane", find) for find in _plain(library, shelf)
    ]
    craft: Craft = "masterwork" if shelf.masterwork else "magic"
    asked += [
        (craft, find) for find in sorted(_drawn(library, shelf, reach, stream), key=lambda find: find.price)
    ]
    return [
        replace(find, count=supply(least_roll(library, craft, find), stream / "supply" / find.name))
        for craft, find in asked
    ]


def least_roll(library: Library, craft: Craft, find: Find) -> int:
    for row in library.rows("dungeon-bash/availability", Availability):
        is_cheap_enough = row.up_to is None or find.price <= row.up_to * GP
        if row.craft == craft and (not row.kinds or find.kind in row.kinds) and is_cheap_enough:
            return row.roll
    raise TableError(f"dungeon-bash/availability has no row for a {craft} {find.kind}.", "Add one.")


def supply(least: int, stream: Stream) -> int:
    """The roll is made again for every purchase, until it fails."""
    count = 0
    while stream.pick(range(1, DIE + 1)) >= least:
        count += 1
    return count


def _plain(library: Library, shelf: Shelf) -> list[Find]:
    things: list[Weapon | Armour | Gear] = [
        *(each for each in weapons(library).values() if each.proficiency in shelf.plain),
        *(each for each in armour(library).values() if each.category in shelf.plain),
        *(each for each in gear(library).values() if each.kind in shelf.plain),
    ]
    return [replace(Find.plain(thing), note=_note(library, thing)) for thing in things if thing.price]


def _note(library: Library, thing: Weapon | Armour | Gear) -> str:
    """A buyer wants to know more than a finder does."""
    if isinstance(thing, Gear):
        return thing.note
    words = library.entries("dungeon-bash/market-wording", str)
    kind = "weapon" if isinstance(thing, Weapon) else "shield" if thing.category == "shield" else "armour"
    return fill(
        words[kind], {key.replace("_", "-"): str(value) for key, value in thing} | {"note": thing.note}
    )


def _drawn(library: Library, shelf: Shelf, reach: Reach, stream: Stream) -> list[Find]:
    found = {find.name: find for find in _staples(library, shelf) if find.price <= reach.price * GP}
    wanted = len(found) + shelf.draws
    for attempt in range(shelf.draws * TRIES_FOR_EACH):
        find = len(found) < wanted and _draw(library, shelf, reach, stream / "draw" / attempt)
        if find and find.price <= reach.price * GP:
            found.setdefault(find.name, find)
    return list(found.values())


def _staples(library: Library, shelf: Shelf) -> Iterator[Find]:
    items = {item.name: item for item in library.rows("d20/magic-items", MagicItem)}
    for name in shelf.staples:
        if name not in items:
            raise TableError(f"There is no magic item '{name}' to stock.", suggest(name, items))
        yield new_item(library, items[name])


def _draw(library: Library, shelf: Shelf, reach: Reach, stream: Stream) -> Find | None:
    if shelf.masterwork:
        return roll_masterwork(library, stream.pick(shelf.masterwork), stream)
    kind, grade = stream.pick(shelf.magic), stream.pick(reach.grades)
    if kind in ("weapon", "armour"):
        return roll_magic(library, grade, stream, kind=kind)
    if kind == "scroll":
        spells = [spell for spell in library.rows("d20/item-spells", ItemSpell) if spell.level <= reach.spell]
        return scroll_of([stream.weighted(spells, [1 + spell.level for spell in spells])])
    items = [
        item
        for item in library.rows("d20/magic-items", MagicItem)
        if item.kind == kind and item.odds.get(grade)
    ]
    return new_item(library, stream.weighted(items, [item.odds[grade] for item in items])) if items else None
