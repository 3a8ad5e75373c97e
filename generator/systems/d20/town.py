"""A town's shops, and what it costs to live there and hire help."""

from collections.abc import Sequence

from generator.dice import Dice, Stream
from generator.files.schema import Record
from generator.model.merchant import Merchant
from generator.model.pieces import Grid, Section
from generator.story.names import person_name, town_name
from generator.story.wording import Blanks, capital, fill
from generator.systems.d20.coins import gold
from generator.systems.d20.finds import Find
from generator.systems.d20.merchant import filled_section, ware_of
from generator.systems.d20.party import TOP_LEVEL, Party
from generator.systems.d20.shelves import Shelf, stock_shelf
from generator.systems.d20.terms import level_blanks
from generator.tables import Library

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
    return library.entries("dungeon-bash/town-customs", Customs)["town"]


def _shop(library: Library, kind: str, level: int, blanks: Blanks, stream: Stream) -> Merchant:
    shop, customs = library.entries("dungeon-bash/shops", Shop)[kind], town_customs(library)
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
    fees = library.look_up("dungeon-bash/mercenary-fees", level, dict[str, int])
    for row in section.table.rows if section.table else ():
        row.append(gold(fees[row[0].lower()]))
    return section
