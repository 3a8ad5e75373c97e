"""What a character wears and carries."""

from dataclasses import dataclass, field

from generator.rules.d20.characters.records import Grade, KitItem, Packed
from generator.rules.d20.equipment import GP, Armour, Gear, Weapon

PRICE_OF_PULL = 100 * GP  # for each point of Strength that a composite bow is built for
THROWN_CARRIED = 3


@dataclass(frozen=True)
class Arm:
    key: str
    weapon: Weapon
    grade: Grade
    pull: int = 0

    @property
    def name(self) -> str:
        return self.grade.name.format(item=self.weapon.name)

    @property
    def count(self) -> int:
        return THROWN_CARRIED if self.weapon.use == "ranged" and not self.weapon.ammunition else 1

    @property
    def price(self) -> int:
        return self.weapon.price * self.count + self.grade.price * GP + self.pull * PRICE_OF_PULL

    @property
    def weight(self) -> float:
        return self.weapon.weight * self.count


@dataclass(frozen=True)
class Protection:
    """A suit of armour or a shield."""

    key: str
    armour: Armour
    grade: Grade

    @property
    def name(self) -> str:
        return self.grade.name.format(item=self.armour.name)

    @property
    def price(self) -> int:
        return self.armour.price + self.grade.price * GP

    @property
    def weight(self) -> float:
        return self.armour.weight / (2 if self.grade.mithral else 1)

    @property
    def bonus(self) -> int:
        return self.armour.bonus + self.grade.plus

    @property
    def max_dex(self) -> int | None:
        return None if self.armour.max_dex is None else self.armour.max_dex + 2 * self.grade.mithral

    @property
    def check_penalty(self) -> int:
        eased = 3 if self.grade.mithral else 1 if self.grade.masterwork or self.grade.plus else 0
        return min(0, self.armour.check_penalty + eased)


@dataclass(frozen=True)
class Owned:
    item: KitItem
    grade: int  # from 1

    @property
    def plus(self) -> int:
        return self.item.base + self.item.step * self.grade

    @property
    def count(self) -> int:
        return self.grade if self.item.plural else 1

    @property
    def name(self) -> str:
        if self.count > 1:
            return f"{self.count} {self.item.plural}"
        return self.item.name.format(plus=self.plus)

    @property
    def price(self) -> int:
        return self.item.prices[self.grade - 1] * GP

    @property
    def weight(self) -> float:
        return self.item.weight * self.count


@dataclass(frozen=True)
class Supply:
    gear: Gear
    packed: Packed
    small: bool

    @property
    def name(self) -> str:
        return f"{self.packed.count} {self.gear.plural}" if self.packed.count > 1 else self.gear.name

    @property
    def price(self) -> int:
        return self.gear.price * self.packed.count

    @property
    def weight(self) -> float:
        shrunk = 4 if self.packed.quartered else 2 if self.gear.kind == "ammunition" else 1
        return self.gear.weight * self.packed.count / (shrunk if self.small else 1)


Possession = Arm | Protection | Owned | Supply


@dataclass
class Outfit:
    """Possessions by key: melee, ranged, armour, shield, or the id of an item or of gear."""

    small: bool = False
    things: dict[str, Possession] = field(default_factory=dict)
    coins: int = 0

    def arm(self, key: str) -> Arm:
        found = self.things[key]
        assert isinstance(found, Arm)
        return found

    def worn(self, key: str) -> Protection | None:
        found = self.things.get(key)
        return found if isinstance(found, Protection) else None

    @property
    def protection(self) -> list[Protection]:
        return [thing for thing in self.things.values() if isinstance(thing, Protection)]

    @property
    def items(self) -> list[Owned]:
        return [thing for thing in self.things.values() if isinstance(thing, Owned)]

    @property
    def armour_category(self) -> str:
        return suit.armour.category if (suit := self.worn("armour")) else "none"

    @property
    def weight(self) -> float:
        return sum(
            thing.weight / (2 if self.small and isinstance(thing, Arm | Protection) else 1)
            for thing in self.things.values()
        )
