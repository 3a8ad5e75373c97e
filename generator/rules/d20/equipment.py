"""Money, and ordinary weapons, armour and gear. Prices are in copper pieces and weights in pounds."""

from dataclasses import dataclass
from typing import Literal, TypeVar

from generator.dice import Stream
from generator.errors import TableError, suggest
from generator.files.schema import Record
from generator.model.pieces import Item, write_money
from generator.tables import Library

COINS = {"gp": 100, "sp": 10, "cp": 1}
GP = COINS["gp"]


def money(copper: int) -> str:
    return write_money(copper, COINS)


def gold(pieces: int) -> str:
    return money(pieces * GP)


class Equipment(Record):
    name: str  # as in running text: "light crossbow"
    plural: str
    price: int
    weight: float


class Weapon(Equipment):
    proficiency: Literal["simple", "martial", "exotic"]
    use: Literal["unarmed", "light", "one-handed", "two-handed", "ranged"]
    damage: str = ""  # for a Medium wielder; "1d6/1d6" for a double weapon
    damage_small: str = ""
    critical: str = ""  # "19-20/x2"
    range: int = 0  # the increment in feet
    damage_type: str = ""
    properties: list[Literal["reach", "double", "nonlethal"]] = []
    ammunition: str = ""  # a key of d20/gear

    @property
    def note(self) -> str:
        reach = f"range {self.range} ft" if self.range else ""
        critical = self.critical.removesuffix("x2").removesuffix("/")
        return ", ".join(filter(None, (self.damage, critical, reach, *self.properties)))


class Armour(Equipment):
    category: Literal["light", "medium", "heavy", "shield"]
    bonus: int
    max_dex: int | None = None
    check_penalty: int  # zero or less
    spell_failure: int  # percent
    speed_30: int = 30  # what a base speed of 30 ft becomes
    speed_20: int = 20

    @property
    def note(self) -> str:
        dexterity = "" if self.max_dex is None else f"max Dex +{self.max_dex}"
        penalty = f"checks {self.check_penalty}" if self.check_penalty else ""
        return ", ".join(filter(None, (f"AC +{self.bonus}", dexterity, penalty)))


class Gear(Equipment):
    kind: Literal["ammunition", "supplies", "alchemy", "tools"]
    note: str


def weapons(library: Library) -> dict[str, Weapon]:
    return library.entries("d20/weapons", Weapon)


def armour(library: Library) -> dict[str, Armour]:
    return library.entries("d20/armour", Armour)


def gear(library: Library) -> dict[str, Gear]:
    return library.entries("d20/gear", Gear)


T = TypeVar("T", bound=Record)


def look_up_equipment(library: Library, table_id: str, schema: type[T], key: str) -> T:
    """The entry that another table names."""
    entries = library.entries(table_id, schema)
    if key not in entries:
        raise TableError(f"{table_id} has no entry '{key}'.", suggest(key, entries))
    return entries[key]


MagicGrade = Literal["minor", "medium", "major"]
Grade = Literal["mundane", MagicGrade]


@dataclass(frozen=True)
class Find:
    name: str
    price: int  # of one, in copper pieces
    kind: str = ""  # "potion", "weapon", "alchemy"
    note: str = ""
    weight: float = 0
    plural: str = ""  # only for things that turn up several at a time
    count: int = 1

    @classmethod
    def plain(cls, thing: Weapon | Armour | Gear, count: int = 1) -> "Find":
        kind = thing.kind if isinstance(thing, Gear) else "weapon" if isinstance(thing, Weapon) else "armour"
        return cls(thing.name, thing.price, kind, thing.note, thing.weight, thing.plural, count)

    @property
    def value(self) -> int:
        return self.price * self.count

    def item(self) -> Item:
        name = self.plural if self.count > 1 else self.name
        value = money(self.value) if self.value else ""
        return Item(name=name, value=value, count=self.count, note=self.note)


class Graded(Record):
    """An entry that is likelier at some grades than at others."""

    name: str
    odds: dict[MagicGrade, int]


G = TypeVar("G", bound=Graded)


def pick_by_odds(entries: list[G], grade: MagicGrade, stream: Stream, what: str) -> G:
    possible = [entry for entry in entries if entry.odds.get(grade)]
    if not possible:
        raise TableError(f"The tables hold no {grade} {what}.", f"Give one of them odds for '{grade}'.")
    return stream.weighted(possible, [entry.odds[grade] for entry in possible])
