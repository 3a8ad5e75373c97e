"""The equipment and ritual lists."""

from pydantic import PositiveInt

from generator.files.schema import Record
from generator.rules.known_world.rulebook import FOLDER
from generator.tables import Library


class Equipment(Record):
    name: str
    shelf: str
    price: str
    weight: str = ""
    note: str
    stock: str = ""  # dice
    found: bool = False  # it turns up in parcels
    die: str = ""  # of a weapon
    range: int = 0
    armour: int = 0
    heavy: bool = False
    shield: int = 0


class Ritual(Record):
    name: str
    level: PositiveInt
    scroll: str
    components: dict[str, PositiveInt]
    effect: str


def equipment(library: Library) -> dict[str, Equipment]:
    return library.entries(f"{FOLDER}/equipment", Equipment)


def rituals(library: Library) -> dict[str, Ritual]:
    return library.entries(f"{FOLDER}/rituals", Ritual)
