"""What armour and baggage cost in speed and nimbleness. The worse of the two counts."""

import math

from generator.rules.d20.characters.adventurer import Adventurer

MEDIUM_LOAD_PENALTY = -3
MEDIUM_LOAD_MAX_DEX = 3


def light_load(adventurer: Adventurer) -> float:
    loads = adventurer.library.entries("d20/carrying", int)
    strength, times = adventurer.score("str"), 0.75 if adventurer.small else 1
    while str(strength) not in loads and strength > 10:
        strength, times = strength - 10, times * 4
    return loads[str(strength)] * times


def laden(adventurer: Adventurer) -> bool:
    return adventurer.outfit.weight > light_load(adventurer)


def check_penalty(adventurer: Adventurer) -> int:
    worn = sum(piece.check_penalty for piece in adventurer.outfit.protection)
    return min(worn, MEDIUM_LOAD_PENALTY if laden(adventurer) else 0)


def dexterity_to_armour(adventurer: Adventurer) -> int:
    limits = [piece.max_dex for piece in adventurer.outfit.protection if piece.max_dex is not None]
    return min([adventurer.figures["dex"], *limits, *[MEDIUM_LOAD_MAX_DEX] * laden(adventurer)])


def speed(adventurer: Adventurer) -> int:
    free = adventurer.race.speed + adventurer.bonuses["speed"]
    slowed = adventurer.outfit.armour_category in ("medium", "heavy") or laden(adventurer)
    # Two thirds, rounded up to a whole square.
    return math.ceil(free * 2 / 15) * 5 if slowed and not adventurer.race.steady else free
