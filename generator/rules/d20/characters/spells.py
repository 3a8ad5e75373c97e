"""Spells known or prepared, with their slots, DCs and effects at the caster's level."""

from dataclasses import dataclass

from generator.dice import Stream
from generator.rules.d20.characters.adventurer import Adventurer, modifier
from generator.rules.d20.characters.figures import fill_figures
from generator.rules.d20.characters.records import Casting, Spell
from generator.tables import Library

MOST_KINDS = 4  # different spells prepared at one spell level; further slots repeat them
LEARNT_A_LEVEL = 2  # spells that a wizard adds to the book
FIRST_IN_BOOK = 3  # first-level spells, before Intelligence
WHIM = 2.5  # how many places a spell may drift in its list


@dataclass(frozen=True)
class Readied:
    key: str
    spell: Spell
    effect: str
    figures: dict[str, int]
    copies: int  # 0 if it is cast from the circle's shared slots, or is only in the book
    domain: bool = False


@dataclass(frozen=True)
class Circle:
    """The spells of one spell level."""

    level: int
    slots: int
    dc: int
    spontaneous: bool
    spells: list[Readied]


def caster_level(adventurer: Adventurer, casting: Casting) -> int:
    return int(adventurer.level * casting.share)


def choose_spells(adventurer: Adventurer, stream: Stream) -> list[Circle]:
    casting = adventurer.character_class.casting
    if not casting:
        return []
    key = adventurer.figures[casting.ability]
    known = progression(adventurer.library, "d20/spells-known", adventurer.class_name, adventurer.level)
    circles = []
    for level, slots in progression(
        adventurer.library, "d20/spells-per-day", adventurer.class_name, adventurer.level
    ).items():
        slots += (key - level) // 4 + 1 if 0 < level <= key else 0
        if not slots or adventurer.score(casting.ability) < 10 + level:
            continue
        liked = _liked(adventurer, casting, level, stream / level)
        if known:
            copies = dict.fromkeys(liked[: known[level]], 0)
        else:
            kinds = liked[: min(slots, _most_kinds(adventurer, casting, level))]
            copies = {spell: len(range(place, slots, len(kinds))) for place, spell in enumerate(kinds)}
            if casting.book and adventurer.standing == "player":
                copies = dict.fromkeys(liked[: _in_book(adventurer, level, len(liked))], 0) | copies
        spells = [_readied(adventurer, casting, spell, level, count) for spell, count in copies.items()]
        if level and adventurer.build.domains:
            spell = _domain_spell(adventurer, level, list(copies))
            spells.append(_readied(adventurer, casting, spell, level, 1, domain=True))
        circles.append(Circle(level, slots, 10 + level + key, bool(known), spells))
    return circles


def progression(library: Library, table: str, class_name: str, level: int) -> dict[int, int]:
    row = library.entries(table, dict[int, str]).get(class_name, {}).get(level, "")
    return {circle: int(count) for circle, count in enumerate(row.split()) if count != "-"}


def _most_kinds(adventurer: Adventurer, casting: Casting, circle: int) -> int:
    """A wizard who has only just reached a spell level has copied few of its spells."""
    earlier = progression(
        adventurer.library, "d20/spells-per-day", adventurer.class_name, adventurer.level - 1
    )
    return LEARNT_A_LEVEL if casting.book and circle > 1 and circle not in earlier else MOST_KINDS


def _in_book(adventurer: Adventurer, circle: int, listed: int) -> int:
    """Every spell of level 0. Those learnt with each later level are of the highest that can be cast."""
    if not circle:
        return listed
    highest = (
        max(progression(adventurer.library, "d20/spells-per-day", adventurer.class_name, level))
        for level in range(2, adventurer.level + 1)
    )
    first = FIRST_IN_BOOK + modifier(adventurer.first_scores["int"]) if circle == 1 else 0
    return first + LEARNT_A_LEVEL * sum(each == circle for each in highest)


def _liked(adventurer: Adventurer, casting: Casting, level: int, stream: Stream) -> list[str]:
    """The class's list, loosely in its order. An opponent has come ready for a fight."""
    spells = adventurer.library.entries("d20/spells", Spell)
    first, *rest = adventurer.library.entries("d20/spell-lists", dict[int, list[str]])[casting.spells][level]
    liked = [first, *sorted(rest, key=lambda spell: rest.index(spell) + WHIM * stream.fraction())]
    if adventurer.standing != "player":
        attacks = [spell for spell in liked[:MOST_KINDS] if spells[spell].use == "attack"]
        if attacks:
            liked.insert(0, liked.pop(liked.index(stream.pick(attacks[:2]))))
    return liked


def _domain_spell(adventurer: Adventurer, level: int, prepared: list[str]) -> str:
    domains = adventurer.library.entries("d20/domains", list[str])
    offered = [domains[domain][level - 1] for domain in adventurer.build.domains]
    return next((spell for spell in offered if spell not in prepared), offered[0])


def _readied(
    adventurer: Adventurer, casting: Casting, key: str, circle: int, copies: int, domain: bool = False
) -> Readied:
    spell = adventurer.library.entries("d20/spells", Spell)[key]
    own, bonuses = adventurer.figures, adventurer.bonuses
    level = caster_level(adventurer, casting) + (bonuses["healing"] if spell.use == "heal" else 0)
    figures = spell_figures(own, casting, level, circle)
    figures["dc"] += bonuses[spell.school]
    for attack in ("ray", "touch"):
        figures[attack] += adventurer.small
    return Readied(key, spell, fill_figures(spell.effect, figures), figures, copies, domain)


def spell_figures(own: dict[str, int], casting: Casting, level: int, circle: int) -> dict[str, int]:
    """What a spell's text may name, at caster `level`, given the caster's modifiers and base attack."""
    return own | {
        "level": level,
        "key": own[casting.ability],
        "dc": 10 + circle + own[casting.ability],
        "close": 25 + level // 2 * 5,
        "medium": 100 + level * 10,
        "ray": own["bab"] + own["dex"],
        "touch": own["bab"] + own["str"],
    }
