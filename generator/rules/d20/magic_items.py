"""Magic items, and weapons and armour as they are found: plain, masterwork or enchanted."""

from dataclasses import replace
from typing import Literal

from generator.dice import Dice, Stream
from generator.errors import TableError
from generator.files.schema import Record
from generator.rules.d20.equipment import (
    GP,
    Armour,
    Find,
    Graded,
    MagicGrade,
    Weapon,
    look_up_equipment,
    pick_by_odds,
)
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


MAX_REROLLS = 100
CHARGED = ("wand", "staff")


class MagicItem(Graded):
    kind: Literal[ArmsKind, "potion", "ring", "rod", "staff", "wand", "wondrous"]
    price: int  # gold pieces, fully charged
    weight: float = 0
    plural: str = ""  # only for things that are used up
    spell: str = ""  # a key of d20/item-spells, whose note it shares
    note: str = ""


class ItemSpell(Record):
    name: str
    level: int
    magic: Literal["arcane", "divine"]
    price: int  # of a scroll, in gold pieces
    note: str


class Enchantment(Record):
    kind: ArmsKind = "weapon"
    bonus: int = 0  # none for one of the named arms
    ability: bool = False


class Charges(Record):
    left: int
    full: int


def roll_magic(library: Library, grade: MagicGrade, stream: Stream, *, kind: str = "") -> Find:
    """`kind` is a result of the grade's table, such as "potion", for a shop that deals in only some."""
    kind = kind or library.roll(f"d20/{grade}-magic", stream / "kind").text
    if kind == "scroll":
        return _scroll(library, grade, stream)
    if kind in ("weapon", "armour"):
        return _arms(library, f"d20/{grade}-{kind}", grade, stream)
    find = _listed(library, kind, grade, stream)
    return _charged(library, find, stream) if kind in CHARGED else find


def _listed(library: Library, kind: str, grade: MagicGrade, stream: Stream) -> Find:
    of_kind = [item for item in library.rows("d20/magic-items", MagicItem) if item.kind == kind]
    return _as_listed(library, pick_by_odds(of_kind, grade, stream / "item", kind))


def new_item(library: Library, item: MagicItem) -> Find:
    """As a shop sells it, with all its charges."""
    find = _as_listed(library, item)
    full = library.roll("d20/charges", Stream("full")).read(Charges).full
    return replace(find, note=f"{full} charges; {find.note}") if item.kind in CHARGED else find


def _as_listed(library: Library, item: MagicItem) -> Find:
    note = item.note or look_up_equipment(library, "d20/item-spells", ItemSpell, item.spell).note
    return Find(item.name, item.price * GP, item.kind, note, item.weight, item.plural)


def _charged(library: Library, find: Find, stream: Stream) -> Find:
    charges = library.roll("d20/charges", stream / "charges").read(Charges)
    price = find.price * charges.left // charges.full
    return replace(find, price=price, note=f"{charges.left} charges; {find.note}")


def _arms(library: Library, table_id: str, grade: MagicGrade, stream: Stream) -> Find:
    # One ability at most, so that the name and the note stay short.
    for attempt in range(MAX_REROLLS):
        rolled = library.roll(table_id, stream / "bonus" / attempt).read(Enchantment)
        if rolled.bonus:
            return roll_enchanted(library, rolled.kind, rolled.bonus, grade if attempt else None, stream)
        if not rolled.ability and not attempt:
            return _listed(library, rolled.kind, grade, stream)
    raise TableError(f"{table_id} never gives a bonus.", "Add a row such as {kind: weapon, bonus: 1}.")


def _scroll(library: Library, grade: MagicGrade, stream: Stream) -> Find:
    length = Dice.parse(library.entries("d20/scroll-lengths", str)[grade]).roll(stream / "length")
    left = library.rows("d20/item-spells", ItemSpell)
    spells: list[ItemSpell] = []
    for line in range(length):
        level = library.roll(f"d20/{grade}-scrolls", stream / "level" / line).read(int)
        nearest = min(abs(spell.level - level) for spell in left)
        spell = (stream / "spell" / line).pick([each for each in left if abs(each.level - level) == nearest])
        spells.append(spell)
        left = [each for each in left if each.magic == spell.magic and each is not spell]
    return scroll_of(spells)


def scroll_of(spells: list[ItemSpell]) -> Find:
    title = " and ".join(spell.name for spell in spells)
    notes = [f"{spell.name}: {spell.note}" if len(spells) > 1 else spell.note for spell in spells]
    magic, price = spells[0].magic, sum(spell.price for spell in spells) * GP
    return Find(
        f"{magic} scroll of {title}", price, "scroll", "; ".join(notes), plural=f"{magic} scrolls of {title}"
    )
