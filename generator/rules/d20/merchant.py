"""The travelling merchant: stock by the party's level, and a person to sell it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from pydantic import Field

from generator.dice import Dice, Stream
from generator.errors import TableError
from generator.files.schema import Record
from generator.model.merchant import Merchant, Ware
from generator.model.pieces import Grid, Section, StatBlock
from generator.rules.d20.challenge import level_blanks
from generator.rules.d20.equipment import Find, Gear, Grade, look_up_equipment, money
from generator.rules.d20.treasure import roll_find
from generator.story.wording import Blanks, capital, fill
from generator.tables import Library

MAX_TRIES = 200
MAX_HISTORIES = 4  # leaves the GM's page room for statistics


class Trader(Record):
    race: str = "human"
    calling: str = Field(alias="class")
    level: int  # against the party's


class Stall(Record):
    trade: str
    shelves: dict[Literal["magic", "mundane", "supplies"], str]  # headings, in the order printed
    rates: dict[str, int] = {}  # in place of those by attitude
    terms: list[str]
    secrets: list[str]
    sections: list[Section]
    people: list[Trader] = []  # the merchant, then any guards
    histories: str  # the title of the list of where the wares came from


class Supply(Record):
    gear: str
    count: str  # dice


def roll_merchant(
    library: Library,
    level: int,
    name: str,
    stream: Stream,
    *,
    people: Sequence[StatBlock] = (),
    kind: str = "travelling",
) -> Merchant:
    """`people` are the statistics of the merchant and the guards, to print on the GM's page."""
    stall = library.entries("d20/merchants", Stall)[kind]
    stock = _stock(library, level, stream / "stock")
    rolled = [find for finds in stock.values() for find in finds]
    shelves = {**stock, "supplies": _supplies(library, stream / "supplies")}
    # A function, so that braces in a name are not taken for blanks.
    blanks: Blanks = {**level_blanks(library, level), "name": lambda _: name}
    # Quirks bear on haggling, and there is none over fixed rates.
    quirks = [] if stall.rates else [library.roll("d20/merchant-quirks", stream / "quirk").text]
    return Merchant(
        name=name,
        trade=stall.trade,
        look=library.roll("d20/merchant-looks", stream / "look").text,
        saying=library.roll("d20/merchant-sayings", stream / "saying").text,
        rates=stall.rates or library.entries("d20/merchant-rates", int),
        wares=[
            ware_of(find, heading, trifle=key == "supplies")
            for key, heading in stall.shelves.items()
            for find in shelves[key]
        ],
        terms=_filled(stall.terms, blanks),
        secrets=_filled([*stall.secrets, *quirks], blanks),
        sections=[
            *(filled_section(section, blanks) for section in stall.sections),
            _histories(library, stall.histories, rolled, stream / "histories"),
        ],
        people=list(people),
    )


def rescuers_rates(library: Library) -> dict[str, int]:
    rates = library.entries("d20/merchants", Stall)["rescued"].rates
    return {name: rate for name, rate in rates.items() if rate != 100}


def _stock(library: Library, level: int, stream: Stream) -> dict[str, list[Find]]:
    quantities = library.entries("d20/merchant-quantities", str)
    stock: dict[str, list[Find]] = {"magic": [], "mundane": []}
    taken: set[str] = set()
    for grade, count in library.look_up("d20/merchant-stock", level, dict[Grade, int]).items():
        for place in range(count):
            find = _something_new(library, grade, taken, stream / grade / place)
            taken.add(find.name)
            if find.plural and grade in quantities:
                find = replace(
                    find, count=Dice.parse(quantities[grade]).roll(stream / grade / place / "count")
                )
            stock["mundane" if grade == "mundane" else "magic"].append(find)
    return {shelf: _dearest_first(finds) for shelf, finds in stock.items()}


def _dearest_first(finds: list[Find]) -> list[Find]:
    return sorted(finds, key=lambda find: -find.price)


def _something_new(library: Library, grade: Grade, taken: set[str], stream: Stream) -> Find:
    for attempt in range(MAX_TRIES):
        find = roll_find(library, grade, stream / attempt)
        if find.name not in taken:
            return find
    raise TableError(f"There are too few {grade} items to stock the merchant.", "Add some, or stock fewer.")


def _supplies(library: Library, stream: Stream) -> list[Find]:
    return [
        Find.plain(
            look_up_equipment(library, "d20/gear", Gear, supply.gear),
            Dice.parse(supply.count).roll(stream / supply.gear),
        )
        for supply in library.rows("d20/merchant-supplies", Supply)
    ]


def ware_of(find: Find, shelf: str, *, trifle: bool = False) -> Ware:
    weight = f"{find.weight:g} lb" if find.weight else ""
    return Ware(
        name=find.name,
        price=money(find.price),
        count=find.count,
        weight=weight,
        note=find.note,
        shelf=shelf,
        trifle=trifle,
    )


def _histories(library: Library, title: str, finds: list[Find], stream: Stream) -> Section:
    tales = stream.shuffled(library.rows("d20/merchant-histories", str))
    dearest = _dearest_first(finds)[:MAX_HISTORIES]
    rows = [[capital(find.name), tale] for find, tale in zip(dearest, tales, strict=False)]
    return Section(title=title, table=Grid(rows=rows))


def filled_section(section: Section, blanks: Blanks) -> Section:
    prose = {
        "title": fill(section.title, blanks),
        "text": _filled(section.text, blanks),
        "bullets": _filled(section.bullets, blanks),
    }
    return section.model_copy(update=prose, deep=True)


def _filled(texts: list[str], blanks: Blanks) -> list[str]:
    return [fill(text, blanks) for text in texts]
