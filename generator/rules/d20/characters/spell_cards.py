"""Spells as cards: one character's, or a deck for any caster of a class and level."""

import re
from collections.abc import Iterator, Mapping, Sequence

from generator.dice import Stream
from generator.errors import OptionError
from generator.files.schema import Record
from generator.game.d20 import TOP_LEVEL
from generator.game.rules import USUAL_SIZE, Hand
from generator.model.cards import TextCard
from generator.model.pieces import Grid, Section
from generator.rules.d20.characters.adventurer import Adventurer
from generator.rules.d20.characters.builder import archetypes, playable_name
from generator.rules.d20.characters.figures import FORMULA, fill_figures
from generator.rules.d20.characters.records import ABILITIES, Casting, CharacterClass, Spell
from generator.rules.d20.characters.spells import choose_spells, progression, spell_figures
from generator.story.wording import fill, listed, title_case
from generator.tables import Library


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
