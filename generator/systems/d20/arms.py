"""Weapons, armour and shields as they are found: plain, masterwork or enchanted."""

from typing import Literal

from generator.dice import Stream
from generator.files.schema import Record
from generator.systems.d20.coins import GP
from generator.systems.d20.equipment import Armour, Weapon, look_up_equipment
from generator.systems.d20.finds import Find, Graded, MagicGrade, pick_by_odds
from generator.tables import Library

ArmsKind = Literal["weapon", "armour", "shield"]


class Ability(Graded):
    fits: list[Literal["melee", "ranged", "armour", "shield"]]
    needs: list[str] = []  # any one of these damage types
    bonus: int = 0
    price: int = 0
    note: str


class Surcharge(Record):
    masterwork: int
    bonus: int


def roll_plain(library: Library, kind: ArmsKind, stream: Stream) -> Weapon | Armour:
    key = library.roll(f"d20/found-{kind}", stream).text
    if kind == "weapon":
        return look_up_equipment(library, "d20/weapons", Weapon, key)
    return look_up_equipment(library, "d20/armour", Armour, key)


def roll_masterwork(library: Library, kind: ArmsKind, stream: Stream) -> Find:
    base = roll_plain(library, kind, stream)
    price = base.price + library.entries("d20/arms-prices", Surcharge)[kind].masterwork * GP
    return Find(f"masterwork {base.name}", price, kind, _figures(base, 0), base.weight)


def roll_enchanted(
    library: Library, kind: ArmsKind, bonus: int, ability_grade: MagicGrade | None, stream: Stream
) -> Find:
    base = roll_plain(library, kind, stream / "base")
    surcharge = library.entries("d20/arms-prices", Surcharge)[kind]
    name, note, plusses, extra = base.name, _figures(base, bonus), bonus, surcharge.masterwork
    if ability_grade:
        fitting = [each for each in library.rows("d20/arms-abilities", Ability) if _fits(each, kind, base)]
        ability = pick_by_odds(fitting, ability_grade, stream / "ability", f"ability for a {base.name}")
        name, note = ability.name.replace("{arms}", name), f"{note}; {ability.note}"
        plusses, extra = plusses + ability.bonus, extra + ability.price
    price = base.price + (extra + surcharge.bonus * plusses**2) * GP
    return Find(f"+{bonus} {name}", price, kind, note, base.weight)


def _fits(ability: Ability, kind: ArmsKind, base: Weapon | Armour) -> bool:
    if isinstance(base, Armour):
        return kind in ability.fits
    suits = not ability.needs or any(need in base.damage_type for need in ability.needs)
    return suits and ("ranged" if base.use == "ranged" else "melee") in ability.fits


def _figures(base: Weapon | Armour, bonus: int) -> str:
    """Magic arms are masterwork too: +1 to hit at the least, or a check penalty less by 1."""
    if isinstance(base, Armour):
        better = {"bonus": base.bonus + bonus, "check_penalty": min(0, base.check_penalty + 1)}
        return base.model_copy(update=better).note
    damage = "/".join(f"{dice}+{bonus}" for dice in base.damage.split("/")) if bonus else base.damage
    return f"+{max(bonus, 1)} to hit, {base.model_copy(update={'damage': damage}).note}"
