"""Every foe by its id: the creatures of the catalogue, and classed opponents at any level."""

import math
import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from generator.dice import Dice, Stream
from generator.errors import TableError, suggest
from generator.story.people import Manner
from generator.systems.d20.creature import Behaviour, Creature, CreatureType
from generator.tables import Library

SQUARE = 5  # feet
WIDEST = 4  # squares; no room is built for more

_BRACKETS = re.compile(r"\(([^()]*)\)")
# Dice or a leading number, unless they measure harm to an ability score.
_DAMAGE = re.compile(r"(\d+d\d+(?:[+-]\d+)?|^\d+)(?![\dd+-]| (?:Str|Dex|Con|Int|Wis|Cha|ft))")


@dataclass(frozen=True)
class Listing:
    """Enough of a foe to choose it, without the cost of building it."""

    id: str
    cr: Fraction
    type: CreatureType
    subtypes: tuple[str, ...]
    squares: int
    faction: str
    themes: tuple[str, ...]
    manner: Manner
    behaviour: Behaviour
    template: str = ""  # its key in d20/opponents, if it is classed


class Bestiary:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._creatures = library.entries("d20/creatures", Creature)

    def creature(self, creature_id: str) -> Creature:
        """The record is shared: copy it before changing it."""
        if creature_id not in self._creatures:
            known = (listed.id for listed in self.listing())
            raise TableError(f"There is no creature '{creature_id}'.", suggest(creature_id, known))
        return self._creatures[creature_id]

    def listing(self) -> list[Listing]:
        return list(self._listing)

    @cached_property
    def _listing(self) -> list[Listing]:
        return [_list_creature(key, creature) for key, creature in self._creatures.items()]


def _list_creature(key: str, creature: Creature) -> Listing:
    return Listing(
        id=key,
        cr=creature.cr,
        type=creature.type,
        subtypes=tuple(creature.subtypes),
        squares=squares(creature),
        faction=creature.faction,
        themes=tuple(creature.themes),
        manner=creature.manner,
        behaviour=creature.behaviour,
    )


def squares(creature: Creature) -> int:
    """How many squares across it stands."""
    return min(max(math.ceil(creature.space / SQUARE), 1), WIDEST)


def roll_hit_points(creature: Creature, stream: Stream) -> int:
    return max(Dice.parse(creature.hit_dice).roll(stream), 1)


def hardest_hit(creature: Creature) -> int:
    """The most damage that one weapon or claw can deal without a critical hit, sneak attack included."""
    hits = _BRACKETS.findall(f"{creature.melee} {creature.ranged}")
    sneak = [line for name, line in creature.specials.items() if name.lower().startswith("sneak attack")]
    return max(map(_most_damage, hits), default=0) + sum(map(_most_damage, sneak))


def _most_damage(text: str) -> int:
    return sum(max(Dice.parse(dice).highest, 1) for dice in _DAMAGE.findall(text))
