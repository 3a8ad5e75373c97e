"""Spells known or prepared, as lines of a sheet and as cards."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from generator.dice import Stream
from generator.errors import OptionError
from generator.files.schema import Record
from generator.game.d20 import TOP_LEVEL
from generator.game.rules import USUAL_SIZE, Hand
from generator.model.cards import TextCard
from generator.model.pieces import Grid, Section
from generator.rules.d20.characters.adventurer import FORMULA, Adventurer, fill_figures, modifier
from generator.rules.d20.characters.builder import archetypes, playable_name
from generator.rules.d20.characters.records import ABILITIES, Casting, CharacterClass, Spell
from generator.story.wording import fill, listed, title_case
from generator.tables import Library

MAX_KINDS = 4  # different spells prepared at one spell level; further slots repeat them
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
    return LEARNT_A_LEVEL if casting.book and circle > 1 and circle not in earlier else MAX_KINDS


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
        attacks = [spell for spell in liked[:MAX_KINDS] if spells[spell].use == "attack"]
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


class Facts(Record):
    needs: list[str]
    range: str
    takes: str = ""
    lasts: str = ""
    resisted: bool = False


def own_spell_cards(adventurer: Adventurer, name: str, stream: Stream) -> list[TextCard]:
    """The spells on a sheet that was written from the same stream."""
    library, words = adventurer.library, _wording(adventurer.library)
    cards = []
    for circle in choose_spells(adventurer, stream / "spells"):
        for ready in circle.spells:
            first = name.split()[0]
            owner = words["domain"].replace("{owner}", first) if ready.domain else first
            card = _card(library, ready.key, ready.effect, ready.figures, owner, circle.level)
            if ready.copies:
                card.lines.append(fill(words["prepared"], {"boxes": words["tick"] * ready.copies}))
            cards.append(card)
    return cards


def spell_deck(library: Library, level: int, count: int | None, asked: Sequence[str]) -> Hand:
    """With no class named, those of the ready-made party. A `count` keeps the most useful of each level."""
    words = _wording(library)
    classes = library.entries("d20/classes", CharacterClass)
    names = [playable_name(library, "class", name) for name in asked] or [
        member.class_name for member in archetypes(library, USUAL_SIZE) if classes[member.class_name].casting
    ]
    casters = {name: _casting(library, name, level) for name in names}
    ranked = [
        each for name, casting in casters.items() for each in _class_cards(library, name, casting, level)
    ]
    kept = sorted(range(len(ranked)), key=lambda place: ranked[place][0])[:count]
    cards = [ranked[place][1] for place in sorted(kept)]
    title = title_case(fill(words["title"], {"classes": listed(list(casters)), "level": str(level)}))
    how_to_play = [_rules(library, name, casting, level) for name, casting in casters.items()]
    return Hand(title, how_to_play, cards, "S", suits_party=False)


def _wording(library: Library) -> dict[str, str]:
    return library.entries("d20/spell-wording", str)


def _casting(library: Library, name: str, level: int) -> Casting:
    classes = library.entries("d20/classes", CharacterClass)
    if not (casting := classes[name].casting):
        casters = [each for each, rules in classes.items() if rules.casting]
        raise OptionError(f"A {name} casts no spells.", f"Choose from {', '.join(casters)}.")
    levels = [
        each for each in range(1, TOP_LEVEL + 1) if progression(library, "d20/spells-per-day", name, each)
    ]
    if level < levels[0]:
        raise OptionError(f"A {name} casts no spells before level {levels[0]}.", "Raise --level.")
    return casting


def _class_cards(library: Library, name: str, casting: Casting, level: int) -> Iterator[tuple[int, TextCard]]:
    """Each with its place in its level's list. The modifiers are unknown, so the cards name them."""
    rules, spells = library.entries("d20/classes", CharacterClass)[name], library.entries("d20/spells", Spell)
    own = dict.fromkeys(map(str, ABILITIES), 0) | {"bab": int(rules.attack * level)}
    key = casting.ability
    added: dict[str, str] = {"dc": key, "key": key, "ray": "dex", "touch": "str"}
    added |= {ability: ability for ability in ABILITIES}

    def with_modifier(blank: re.Match[str]) -> str:
        names = [added[each] for each in re.findall("[a-z]+", blank[1]) if each in added]
        return blank[0] + "".join(f"+{each.title()}" for each in names)

    lists = library.entries("d20/spell-lists", dict[int, list[str]])[casting.spells]
    for circle in progression(library, "d20/spells-per-day", name, level):
        figures = spell_figures(own, casting, int(level * casting.share), circle)
        for rank, spell in enumerate(lists[circle]):
            effect = fill_figures(FORMULA.sub(with_modifier, spells[spell].effect), figures)
            yield rank, _card(library, spell, effect, figures, name, circle)


def _card(
    library: Library, key: str, effect: str, figures: Mapping[str, int], owner: str, circle: int
) -> TextCard:
    spell, words = library.entries("d20/spells", Spell)[key], _wording(library)
    card = TextCard(
        kind="spell",
        title=spell.name,
        subtitle=fill(
            words["subtitle"], {"school": spell.school, "owner": lambda _: owner, "circle": str(circle)}
        ),
        emblem=library.entries("d20/spell-icons", str)[spell.use],
        step=effect,
    )
    # A user's own spell may have only its effect.
    if facts := library.entries("d20/spell-facts", Facts).get(key):
        components = library.entries("d20/spell-components", str)
        card.figures = {
            words["takes"]: facts.takes or words["action"],
            words["range"]: fill_figures(facts.range, figures),
            words["lasts"]: fill_figures(facts.lasts, figures) or words["instant"],
        }
        card.lines = [
            fill(words["needs"], {"needs": ", ".join(components.get(each, each) for each in facts.needs)})
        ]
        card.lines += (
            [fill_figures(words["resisted"], figures)] if facts.resisted and spell.use != "guard" else []
        )
    return card


def _rules(library: Library, name: str, casting: Casting, level: int) -> Section:
    slots, known = (progression(library, f"d20/spells-{each}", name, level) for each in ("per-day", "known"))
    rules, words = library.entries("d20/spell-rules", list[str]), _wording(library)
    blanks = {"class": name, "level": str(level), "ability": casting.ability.title()}
    rows = [
        [words[label], *map(str, row.values())] for label, row in (("slots", slots), ("known", known)) if row
    ]
    return Section(
        title=title_case(fill(words["rules-title"], blanks)),
        bullets=[fill(text, blanks) for text in rules["spontaneous" if known else "prepared"] + rules["all"]],
        table=Grid(header=[words["level"], *map(str, slots)], rows=rows),
    )
