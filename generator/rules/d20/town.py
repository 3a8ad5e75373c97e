"""A town's shops and their stock, and what it costs to live there and hire help."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from pydantic import Field

from generator.dice import Dice, Stream
from generator.errors import TableError, suggest
from generator.files.schema import Record
from generator.game.d20 import TOP_LEVEL
from generator.game.rules import Party
from generator.model.merchant import Merchant
from generator.model.pieces import Grid, Section
from generator.rules.d20.challenge import level_blanks
from generator.rules.d20.equipment import (
    GP,
    Armour,
    Find,
    Gear,
    MagicGrade,
    Weapon,
    armour,
    gear,
    gold,
    weapons,
)
from generator.rules.d20.magic_items import (
    ArmsKind,
    ItemSpell,
    MagicItem,
    new_item,
    roll_magic,
    roll_masterwork,
    scroll_of,
)
from generator.rules.d20.merchant import filled_section, ware_of
from generator.story.themes import person_name, town_name
from generator.story.wording import Blanks, capital, fill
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
    reach = library.look_up("d20/shop-reach", level, Reach)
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
    for row in library.rows("d20/availability", Availability):
        is_cheap_enough = row.up_to is None or find.price <= row.up_to * GP
        if row.craft == craft and (not row.kinds or find.kind in row.kinds) and is_cheap_enough:
            return row.roll
    raise TableError(f"d20/availability has no row for a {craft} {find.kind}.", "Add one.")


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
    words = library.entries("d20/market-wording", str)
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


DAYS_IN_A_WEEK = 7
SECRETS = 2


class Shop(Record):
    trade: str
    emblem: str
    peoples: list[str]  # who may keep it
    buys: str
    haggling: str  # the DC
    strongbox: str
    shelves: list[Shelf]
    signs: list[str]
    looks: list[str]
    sayings: list[str]
    secrets: list[str]


class Customs(Record):
    """What holds in every shop."""

    rates: dict[str, int]
    terms: list[str]
    secrets: list[str]
    sold_out: str
    unlisted: Section
    living: Section  # its table's header ends with a column for each of `hit_dice`
    cost_of_living: int  # gold pieces a day, for each level
    hit_dice: list[int]
    downtime: str  # dice, in weeks
    hiring: Section  # its table has a row for each attitude, to which the fee is added


def roll_town(
    library: Library, party: Party, kinds: Sequence[str], stream: Stream
) -> tuple[str, list[Merchant]]:
    """One seed is one town, whichever of its shops are asked for."""
    town, customs = town_name(library, stream / "town"), town_customs(library)
    weeks = Dice.parse(customs.downtime).roll(stream / "downtime")
    blanks: Blanks = {**level_blanks(library, party.level), "town": town, "days": str(weeks * DAYS_IN_A_WEEK)}
    shops = [_shop(library, kind, party.level, blanks, stream / kind) for kind in kinds]
    shops[-1].posted = [
        _living(customs, party.levels, weeks, blanks),
        _hiring(library, customs, party.level, blanks),
    ]
    shops[-1].sections.append(filled_section(customs.unlisted, blanks))
    return town, shops


def town_customs(library: Library) -> Customs:
    return library.entries("d20/town-customs", Customs)["town"]


def _shop(library: Library, kind: str, level: int, blanks: Blanks, stream: Stream) -> Merchant:
    shop, customs = library.entries("d20/shops", Shop)[kind], town_customs(library)
    name = person_name(library, (stream / "people").pick(shop.peoples), stream / "name")
    # A function, so that braces in a name are not taken for blanks.
    blanks = {**blanks, "name": lambda _: name, "buys": shop.buys, "sign": (stream / "sign").pick(shop.signs)}
    blanks = {**blanks, "haggling": shop.haggling, "strongbox": shop.strongbox}
    asked = [
        (shelf, find)
        for shelf in shop.shelves
        for find in stock_shelf(library, shelf, level, stream / shelf.title)
    ]
    secrets = [*customs.secrets, *(stream / "secrets").shuffled(shop.secrets)[:SECRETS]]
    return Merchant(
        name=name,
        trade=fill(shop.trade, blanks),
        emblem=shop.emblem,
        look=(stream / "look").pick(shop.looks),
        saying=(stream / "saying").pick(shop.sayings),
        rates=customs.rates,
        wares=[ware_of(find, shelf.title, trifle=shelf.trifles) for shelf, find in asked if find.count],
        terms=[fill(text, blanks) for text in customs.terms],
        secrets=[fill(text, blanks) for text in secrets],
        sections=_sold_out(customs.sold_out, [find for _, find in asked if not find.count]),
    )


def _sold_out(title: str, finds: list[Find]) -> list[Section]:
    return (
        [Section(title=title, text=[capital("; ".join(find.name for find in finds)) + "."])] if finds else []
    )


def _living(customs: Customs, levels: Sequence[int], weeks: int, blanks: Blanks) -> Section:
    """For the party's levels, and the next."""
    section = filled_section(customs.living, blanks)
    header = [fill(label, blanks) for label in section.table.header] if section.table else []
    rows = []
    for level in range(min(levels), min(max(levels) + 1, TOP_LEVEL) + 1):
        costs = (gold(customs.cost_of_living * level * days) for days in (1, weeks * DAYS_IN_A_WEEK))
        rows.append([str(level), *costs, *(f"{die * level // 4} hp" for die in customs.hit_dice)])
    section.table = Grid(header=[*header, *(f"d{die}" for die in customs.hit_dice)], rows=rows)
    return section


def _hiring(library: Library, customs: Customs, level: int, blanks: Blanks) -> Section:
    section = filled_section(customs.hiring, blanks)
    fees = library.look_up("d20/mercenary-fees", level, dict[str, int])
    for row in section.table.rows if section.table else ():
        row.append(gold(fees[row[0].lower()]))
    return section
