"""The villain's creature: finding one by name or for a part, and whether a party can face it."""

import re
import warnings
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from generator.dice import Stream
from generator.errors import OptionError, suggest
from generator.game.rules import Rules
from generator.story.creatures import Creature
from generator.story.plots import Villain
from generator.story.wording import a, capital

T = TypeVar("T")

# As shares of a whole last fight: too little to lead one, the best, and past which it is hard, then hopeless.
SLIGHT, LEADING, HARD, HOPELESS = 0.3, 0.7, 1.25, 2
MAX_RAISE = 30  # levels


def preferred(choices: Iterable[T], *wishes: Callable[[T], object]) -> list[T]:
    """Narrows the choices by each wish in turn, but for a wish that none meets."""
    left = list(choices)
    for wish in wishes:
        left = list(filter(wish, left)) or left
    return left


def sort_of(creature: Creature) -> Villain:
    return "schemer" if creature.thinks else "beast"


def _words(name: str) -> list[str]:
    words = re.findall(r"[^\W_]+", re.sub("['’]", "", name.casefold()))
    return [word.removesuffix("s") for word in words if word not in ("a", "an", "the")]


def find_creature(rules: Rules, typed: str) -> Creature:
    """Returns the one with that id or name. Of several, such as every "red dragon", it suits the party."""
    known, words = rules.creatures(), _words(typed)
    found = (
        [each for each in known if _words(each.id) == words]
        or [each for each in known if {*words} in ({*_words(each.name)}, {*_words(each.template)})]
        or [each for each in known if {*words} <= {*_words(each.name)}]
    )
    if not (words and found):
        near = suggest(typed, sorted({each.name for each in known}))
        raise OptionError(f"This game has no creature called '{typed}'.", near)
    found = preferred(
        found,
        lambda each: _words(each.name)[-1:] == words[-1:],
        lambda each: each.themes,
        lambda each: rules.danger(each) <= HARD,
    )
    return min(found, key=lambda each: abs(rules.danger(each) - LEADING))


def candidates(
    rules: Rules, sort: Villain, faction: str, stream: Stream, *wishes: Callable[[Creature], object]
) -> list[Creature]:
    """Returns those that could best be a villain of that sort, in any order. The `wishes` count for least."""
    return stream.shuffled(
        preferred(
            (each for each in rules.creatures() if sort_of(each) == sort),
            lambda each: rules.danger(each) <= HARD,
            lambda each: each.faction == faction,
            lambda each: each.themes,
            lambda each: rules.danger(each) >= SLIGHT,
            *wishes,
            lambda each: each.leads,
        )
    )


def weigh(rules: Rules, creature: Creature) -> None:
    """Refuses a villain that the party could not beat, and warns of one that is only hard."""
    danger, who = rules.danger(creature), capital(a(creature.name))
    if danger > HOPELESS:
        raise OptionError(
            f"{who} is far too strong for {rules.party_in_words()}.",
            remedy_for(rules, creature, "choose another --villain-kind"),
        )
    if danger > HARD:
        level = fair_level(rules, creature)
        fair = f" It would be a fair one at level {level}." if level else ""
        warnings.warn(f"{who} is a very hard last fight for {rules.party_in_words()}.{fair}", stacklevel=2)


def remedy_for(rules: Rules, creature: Creature, otherwise: str) -> str:
    level = fair_level(rules, creature)
    return f"It suits level {level}: play at that, or {otherwise}." if level else f"{capital(otherwise)}."


def fair_level(rules: Rules, creature: Creature) -> int | None:
    """Returns the least level at which a party of this size is a match for it, if the rules have one."""
    for more in range(1, MAX_RAISE):
        levels = tuple(level + more for level in rules.party.levels)
        raised = type(rules)(rules.library, replace(rules.request, level=None, party=levels))
        try:
            if raised.danger(creature) <= HARD:
                return raised.party.average
        except OptionError:  # it is past their top level
            break
    return None
