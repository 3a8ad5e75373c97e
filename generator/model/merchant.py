"""A trader and a price list."""

from pydantic import Field, NonNegativeInt

from generator.files.schema import Record
from generator.model.pieces import Section, StatBlock


class Ware(Record):
    name: str
    price: str  # of one, at 100%
    count: int = Field(default=1, ge=0)  # 0 for as many as anyone wants
    weight: str = ""
    note: str = ""  # what it does
    shelf: str = ""  # the heading that it is listed under
    trifle: bool = False  # it gets no item card


class Merchant(Record):
    name: str
    trade: str  # "Travelling merchant"
    emblem: str = "merchant"  # the icon on the price list
    look: str = ""
    saying: str = ""
    rates: dict[str, NonNegativeInt] = {}  # a column for each percentage of the price; with none, one price
    wares: list[Ware] = []
    terms: list[str] = []  # what players may know about dealing here
    posted: list[Section] = []  # for the players: exchange rates, lodging and the like
    secrets: list[str] = []  # for the GM
    sections: list[Section] = []  # for the GM: rules for haggling, and the like
    people: list[StatBlock] = []  # for the GM: the trader and any guards

    def has_secrets(self) -> bool:
        return bool(self.secrets or self.sections or self.people)

    def for_players(self) -> "Merchant":
        """Returns a copy with nothing secret in it, so that no template can print a secret by mistake."""
        return self.model_copy(update={"secrets": [], "sections": [], "people": []})


def price_at(price: int, rate: int) -> int:
    """A percentage of a price in the smallest coin. The trader keeps any fraction of one."""
    return -(-price * rate // 100)
