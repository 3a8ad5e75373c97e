"""Every foe by its id: the creatures of the catalogue, and classed opponents at any level."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property

from pydantic import Field

from generator.dice import Dice, Stream
from generator.errors import DiceError, TableError, suggest
from generator.game.d20 import TOP_LEVEL
from generator.rules.d20.challenge import encounter_level
from generator.rules.d20.characters.records import Race
from generator.rules.d20.classed import build_creature
from generator.rules.d20.monsters import Behaviour, Monster, squares
from generator.story.creatures import Creature
from generator.story.identities import OpponentIdentity
from generator.story.scenes import THINKERS
from generator.tables import Library
from generator.tables.own import OwnLibrary

LEAST_WITS = 6  # the Intelligence that a scheme takes
RANKS = ("melee", "ranged", "caster")  # from the front to the back
ROAMING_SPEED = 15  # feet
SURVIVABLE_HIT = 12  # at level 1
LEVELS = {number: Fraction(number) for number in range(1, TOP_LEVEL + 1)}
MAX_BUILDS = 40

_BRACKETS = re.compile(r"\(([^()]*)\)")
# Dice or a leading number, unless they measure harm to an ability score.
_DAMAGE = re.compile(r"(\d+d\d+(?:[+-]\d+)?|^\d+)(?![\dd+-]| (?:Str|Dex|Con|Int|Wis|Cha|ft))")


class Opponent(OpponentIdentity):
    """A foe with class levels, who exists at every level."""

    race: str
    class_name: str = Field(alias="class")
    alignment: str = "N"
    behaviour: Behaviour = "melee"
    tactics: str = ""


class Monsters:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._creatures = library.entries("d20/creatures", Monster)
        self._opponents = library.entries("d20/opponents", Opponent)
        self._built: dict[str, Monster] = {}
        if isinstance(library, OwnLibrary):
            _check_homes(library, "d20/creatures", self._creatures)
            _check_homes(library, "d20/opponents", self._opponents)

    def monster(self, creature_id: str) -> Monster:
        """The record is shared: copy it before changing it."""
        if creature_id in self._creatures:
            return self._creatures[creature_id]
        if creature_id not in self._listing:
            raise TableError(f"There is no creature '{creature_id}'.", suggest(creature_id, self._listing))
        if creature_id not in self._built:
            self._built[creature_id] = self._build(self._listing[creature_id])
        return self._built[creature_id]

    def listing(self) -> list[Creature]:
        return list(self._listing.values())

    def listed(self, key: str) -> Creature | None:
        return self._listing.get(key)

    def level_of(self, foes: Mapping[str, int]) -> Fraction:
        return encounter_level(self._listing[key].level for key, count in foes.items() for _ in range(count))

    def is_fair(self, key: str, party_level: int) -> bool:
        monster = self.monster(key)
        can_attack = bool(monster.melee or monster.ranged or monster.spells)
        return can_attack and (party_level > 1 or hardest_hit(monster) <= SURVIVABLE_HIT)

    def can_roam(self, key: str) -> bool:
        return max(map(int, re.findall(r"\d+", self.monster(key).speed)), default=0) >= ROAMING_SPEED

    def hit_dice(self, key: str) -> str:
        return self.monster(key).hit_dice

    @cached_property
    def _listing(self) -> dict[str, Creature]:
        races = self._library.entries("d20/races", Race)
        listed = [identity(key, creature) for key, creature in self._creatures.items()]
        for key, opponent in self._opponents.items():
            if opponent.race not in races:
                cause = f"The opponent '{key}' is of the unknown race '{opponent.race}'."
                raise TableError(cause, suggest(opponent.race, races))
            listed += _at_every_level(key, opponent, races[opponent.race])
        return {each.id: each for each in listed}

    def _build(self, listed: Creature) -> Monster:
        """Seeded by the id alone, so that an id means the same foe in every adventure."""
        opponent = self._opponents[listed.template]
        # A class has several builds, and a fighter listed as melee must not come out an archer.
        for attempt in range(MAX_BUILDS):
            stream = Stream(listed.id) / attempt
            built = build_creature(
                self._library, opponent.race, opponent.class_name, int(listed.level), stream
            )
            if built.behaviour == opponent.behaviour:
                overlay = opponent.model_dump(exclude={"race", "class_name", "underling"}, exclude_unset=True)
                return built.model_copy(update=overlay)
        raise TableError(
            f"No {opponent.class_name} fights as '{opponent.behaviour}', which '{listed.template}' asks for.",
            "Change its behaviour or its class.",
        )


def _check_homes(library: OwnLibrary, table_id: str, foes: Mapping[str, Monster | Opponent]) -> None:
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
            if isinstance(foe, Monster):
                Dice.parse(foe.hit_dice)
        except DiceError as error:
            raise (row.place / "hit_dice").fault(error.cause, error.remedy) from None


def _at_every_level(key: str, opponent: Opponent, race: Race) -> list[Creature]:
    kind = Creature(
        id=key,
        name=opponent.name,
        faction=opponent.faction,
        manner="person",
        rank=RANKS.index(opponent.behaviour),
        body="humanoid",
        subtypes=tuple(race.subtypes),
        themes=tuple(opponent.themes),
        leads=not opponent.underling,
        template=key,
    )
    return [kind._replace(id=f"{key}-{number}", level=level) for number, level in LEVELS.items()]


def identity(key: str, monster: Monster) -> Creature:
    return Creature(
        id=key,
        name=monster.name,
        faction=monster.faction,
        manner=monster.manner,
        squares=squares(monster),
        rank=RANKS.index(monster.behaviour),
        body=monster.type,
        subtypes=tuple(monster.subtypes),
        themes=tuple(monster.themes),
        level=monster.cr,
        leads=monster.manner in THINKERS and monster.scores.get("int", 0) >= LEAST_WITS,
        odds=monster.odds,
        build=monster.build,
    )


def roll_hit_points(creature: Monster, stream: Stream) -> int:
    return max(Dice.parse(creature.hit_dice).roll(stream), 1)


def hardest_hit(creature: Monster) -> int:
    """The most damage that one weapon or claw can deal without a critical hit, sneak attack included."""
    hits = _BRACKETS.findall(f"{creature.melee} {creature.ranged}")
    sneak = [line for name, line in creature.specials.items() if name.lower().startswith("sneak attack")]
    return max(map(_most_damage, hits), default=0) + sum(map(_most_damage, sneak))


def _most_damage(text: str) -> int:
    return sum(max(Dice.parse(dice).highest, 1) for dice in _DAMAGE.findall(text))
