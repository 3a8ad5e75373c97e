"""A trader and a price list."""

from pydantic import Field

from generator.files.schema import Record


class Ware(Record):
    name: str
    price: str  # of one, at 100%
    count: int = Field(default=1, ge=1)
    weight: str = ""
    note: str = ""  # what it does
    shelf: str = ""  # the heading that it is listed under


class Merchant(Record):
    name: str
    trade: str  # "Travelling merchant"
    look: str = ""
    saying: str = ""
    rates: dict[str, int]  # percent of the price, by attitude
    wares: list[Ware]
    terms: list[str] = []  # what players may know about dealing here
    secrets: list[str] = []  # for the GM
