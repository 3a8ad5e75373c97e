"""Every foe by its id: the creatures of the catalogue, and classed opponents at any level."""

import math
import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from pydantic import Field

from generator.dice import Dice, Stream
from generator.errors import DiceError, TableError, suggest
from generator.files.schema import Record
from generator.floorplan.geometry import FEET
from generator.story.people import Manner
from generator.systems.d20.characters.records import Race
from generator.systems.d20.classed import build_creature
from generator.systems.d20.creature import Behaviour, Creature, CreatureType
from generator.systems.d20.party import TOP_LEVEL
from generator.tables import Library
from generator.tables.own import OwnLibrary

LEAST_WITS = 6  # the Intelligence that a scheme takes
WIDEST = 4  # squares; no room is built for more
LEVELS = range(1, TOP_LEVEL + 1)
MOST_BUILDS = 40

_BRACKETS = re.compile(r"\(([^()]*)\)")
# Dice or a leading number, unless they measure harm to an ability score.
_DAMAGE = re.compile(r"(\d+d\d+(?:[+-]\d+)?|^\d+)(?![\dd+-]| (?:Str|Dex|Con|Int|Wis|Cha|ft))")
HUGE = 3  # squares across
HEIGHT_A_SQUARE = 10  # feet of ceiling for each square of a creature's width


class Opponent(Record):
    """A foe with class levels, who exists at every level."""

    name: str
    plural: str
    look: str
    race: str
    class_name: str = Field(alias="class")
    alignment: str = "N"
    behaviour: Behaviour = "melee"
    faction: str = ""
    themes: list[str] = []
    tactics: str = ""
    underling: bool = False  # never the villain


class Listing(NamedTuple):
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
    leads: bool  # it could be the villain
    template: str = ""  # its key in d20/opponents, if it is classed
    odds: float = 1


class Bestiary:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._creatures = library.entries("d20/creatures", Creature)
        self._opponents = library.entries("d20/opponents", Opponent)
        self._built: dict[str, Creature] = {}
        if isinstance(library, OwnLibrary):
            _check_homes(library, "d20/creatures", self._creatures)
            _check_homes(library, "d20/opponents", self._opponents)

    def creature(self, creature_id: str) -> Creature:
        """The record is shared: copy it before changing it."""
        if creature_id in self._creatures:
            return self._creatures[creature_id]
        if creature_id not in self._listing:
            raise TableError(f"There is no creature '{creature_id}'.", suggest(creature_id, self._listing))
        if creature_id not in self._built:
            self._built[creature_id] = self._build(self._listing[creature_id])
        return self._built[creature_id]

    def listing(self) -> list[Listing]:
        return list(self._listing.values())

    @cached_property
    def _listing(self) -> dict[str, Listing]:
        races = self._library.entries("d20/races", Race)
        listed = [_list_creature(key, creature) for key, creature in self._creatures.items()]
        for key, opponent in self._opponents.items():
            if opponent.race not in races:
                cause = f"The opponent '{key}' is of the unknown race '{opponent.race}'."
                raise TableError(cause, suggest(opponent.race, races))
            listed += (_list_opponent(key, opponent, races[opponent.race], level) for level in LEVELS)
        return {each.id: each for each in listed}

    def _build(self, listed: Listing) -> Creature:
        """Seeded by the id alone, so that an id means the same foe in every adventure."""
        opponent = self._opponents[listed.template]
        # A class has several builds, and a fighter listed as melee must not come out an archer.
        for attempt in range(MOST_BUILDS):
            stream = Stream(listed.id) / attempt
            built = build_creature(self._library, opponent.race, opponent.class_name, int(listed.cr), stream)
            if built.behaviour == opponent.behaviour:
                overlay = opponent.model_dump(exclude={"race", "class_name", "underling"}, exclude_unset=True)
                return built.model_copy(update=overlay)
        raise TableError(
            f"No {opponent.class_name} fights as '{opponent.behaviour}', which '{listed.template}' asks for.",
            "Change its behaviour or its class.",
        )


def _check_homes(library: OwnLibrary, table_id: str, foes: Mapping[str, Creature | Opponent]) -> None:
    """A misspelt theme would only mean that the user's creature is never met."""
    factions, themes = (
        [row.key for row in library.table(f"story/{name}").rows] for name in ("factions", "themes")
    )
    for row in filter(library.is_own, library.table(table_id).rows):
        foe = foes[row.key]
        for theme in (theme for theme in foe.themes if theme not in themes):
            raise (row.place / "themes").fault(f"'{theme}' is not a theme.", suggest(theme, themes))
        if foe.faction not in factions and (foe.faction or foe.themes):
            cause = f"'{foe.faction}' is not a faction." if foe.faction else f"'{row.key}' needs a faction."
            raise (row.place / "faction").fault(cause, suggest(foe.faction, factions))
        try:
            if isinstance(foe, Creature):
                Dice.parse(foe.hit_dice)
        except DiceError as error:
            raise (row.place / "hit_dice").fault(error.cause, error.remedy) from None


def _list_opponent(key: str, opponent: Opponent, race: Race, level: int) -> Listing:
    return Listing(
        id=f"{key}-{level}",
        cr=Fraction(level),
        type="humanoid",
        subtypes=tuple(race.subtypes),
        squares=1,
        faction=opponent.faction,
        themes=tuple(opponent.themes),
        manner="person",
        behaviour=opponent.behaviour,
        leads=not opponent.underling,
        template=key,
    )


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
        leads=creature.manner in ("person", "schemer") and creature.scores.get("int", 0) >= LEAST_WITS,
        odds=creature.odds,
    )


def squares(creature: Creature) -> int:
    """How many squares across it stands."""
    return min(max(math.ceil(creature.space / FEET), 1), WIDEST)


def roll_hit_points(creature: Creature, stream: Stream) -> int:
    return max(Dice.parse(creature.hit_dice).roll(stream), 1)


def hardest_hit(creature: Creature) -> int:
    """The most damage that one weapon or claw can deal without a critical hit, sneak attack included."""
    hits = _BRACKETS.findall(f"{creature.melee} {creature.ranged}")
    sneak = [line for name, line in creature.specials.items() if name.lower().startswith("sneak attack")]
    return max(map(_most_damage, hits), default=0) + sum(map(_most_damage, sneak))


def _most_damage(text: str) -> int:
    return sum(max(Dice.parse(dice).highest, 1) for dice in _DAMAGE.findall(text))
