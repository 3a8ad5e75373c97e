"""One kind of thing worth having, before it is put in a hoard or on a shelf."""

from dataclasses import dataclass
from typing import Literal, TypeVar

from generator.dice import Stream
from generator.errors import TableError
from generator.files.schema import Record
from generator.model.pieces import Item
from generator.systems.d20.coins import money
from generator.systems.d20.equipment import Armour, Gear, Weapon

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


T = TypeVar("T", bound=Graded)


def pick_by_odds(entries: list[T], grade: MagicGrade, stream: Stream, what: str) -> T:
    possible = [entry for entry in entries if entry.odds.get(grade)]
    if not possible:
        raise TableError(f"The tables hold no {grade} {what}.", f"Give one of them odds for '{grade}'.")
    return stream.weighted(possible, [entry.odds[grade] for entry in possible])
