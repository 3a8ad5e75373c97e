"""A magic item of a given grade, resolved to the last charge."""

from dataclasses import replace
from typing import Literal

from generator.dice import Dice, Stream
from generator.errors import TableError
from generator.files.schema import Record
from generator.systems.d20.arms import ArmsKind, roll_enchanted
from generator.systems.d20.coins import GP
from generator.systems.d20.equipment import look_up_equipment
from generator.systems.d20.finds import Find, Graded, MagicGrade, pick_by_odds
from generator.tables import Library

MOST_REROLLS = 100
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
    for attempt in range(MOST_REROLLS):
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
