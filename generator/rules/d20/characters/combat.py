"""Hit points, armour class, saves and attacks."""

import re
from dataclasses import dataclass, replace

from generator.dice import Dice
from generator.rules.d20.characters.adventurer import Adventurer
from generator.rules.d20.characters.burden import dexterity_to_armour
from generator.rules.d20.characters.outfit import Arm
from generator.rules.d20.characters.records import Save
from generator.rules.d20.equipment import Weapon

SAVING_ABILITY: dict[Save, str] = {"fort": "con", "ref": "dex", "will": "wis"}
ARMOUR_FACTOR = {"none": 0, "light": 2, "medium": 4, "heavy": 6}
VISIBLE_MAGIC_FACTOR = 3
ATTACK_STEP = 5
LEVELS_TO_A_HARDER_FIST = 4
RAPID_PENALTY = -2


@dataclass(frozen=True)
class ArmourClass:
    full: int
    touch: int
    flat_footed: int


@dataclass(frozen=True)
class Attack:
    arm: Arm
    bonuses: tuple[int, ...]
    damage: str  # "1d8+3"
    critical: str  # "19-20/x2"
    manner: str = ""  # "flurry" or "rapid"

    @property
    def routine(self) -> str:
        return "/".join(f"{bonus:+}" for bonus in self.bonuses)


def hit_dice(adventurer: Adventurer) -> Dice:
    bonus = adventurer.figures["con"] * adventurer.level + adventurer.bonuses["hp"]
    return Dice(((adventurer.level, adventurer.character_class.hit_die),), bonus)


def hit_points(adventurer: Adventurer) -> int:
    """Average rolls, except that a player's first die is full."""
    first_die = (adventurer.character_class.hit_die - 1) / 2 if adventurer.standing == "player" else 0
    return int(hit_dice(adventurer).mean + first_die)


def initiative(adventurer: Adventurer) -> int:
    return adventurer.figures["dex"] + adventurer.bonuses["init"]


def saving_throw(adventurer: Adventurer, save: Save) -> int:
    level, bonuses = adventurer.level, adventurer.bonuses
    base = 2 + level // 2 if save in adventurer.character_class.good_saves else level // 3
    return base + adventurer.figures[SAVING_ABILITY[save]] + bonuses[save] + bonuses["saves"]


def grapple(adventurer: Adventurer) -> int:
    figures = adventurer.figures
    return figures["bab"] + figures["str"] - 4 * adventurer.small + adventurer.bonuses["grapple"]


def armour_class(adventurer: Adventurer) -> ArmourClass:
    bonuses, dexterity = adventurer.bonuses, dexterity_to_armour(adventurer)
    touch = 10 + dexterity + adventurer.small + bonuses["deflection"] + bonuses["ac"]
    full = touch + bonuses["natural"]
    for kind in ("armour", "shield"):
        piece = adventurer.outfit.worn(kind)
        full += max(bonuses[kind], piece.bonus if piece else 0)
    return ArmourClass(full, touch, full if bonuses["uncanny"] else full - max(0, dexterity))


def armour_factor(adventurer: Adventurer) -> int:
    """How well armoured the character looks to an opponent."""
    shield = adventurer.outfit.worn("shield")
    return (
        ARMOUR_FACTOR[adventurer.outfit.armour_category]
        + (min(2, shield.armour.bonus) if shield else 0)
        + VISIBLE_MAGIC_FACTOR * bool(adventurer.bonuses["visible"])
    )


def damage_dice(adventurer: Adventurer, weapon: Weapon) -> str:
    fists = adventurer.character_class.fists
    if fists and weapon.use == "unarmed":
        return fists[adventurer.race.size][adventurer.level // LEVELS_TO_A_HARDER_FIST]
    return weapon.damage_small if adventurer.small else weapon.damage


def strength_to_damage(weapon: Weapon, strength: int) -> int:
    return strength * 3 // 2 if weapon.use == "two-handed" and strength > 0 else strength


def attacks(adventurer: Adventurer, hand: str) -> list[Attack]:
    """The full attack with the melee or the ranged weapon, then any faster way of using it."""
    arm, figures, bonuses = adventurer.outfit.arm(hand), adventurer.figures, adventurer.bonuses
    favoured = hand == adventurer.favoured_hand
    to_hit, damage = _shooting(adventurer, arm) if hand == "ranged" else _striking(adventurer, arm)
    to_hit += figures["bab"] + adventurer.small + max(arm.grade.plus, arm.grade.masterwork)
    to_hit += favoured * bonuses["focus"]
    damage += arm.grade.plus + favoured * bonuses["specialization"]
    # Only a bow is reloaded freely, and only a free weapon strikes again.
    repeats = hand == "melee" or arm.weapon.ammunition == "arrows"
    count = 1 + max(0, figures["bab"] - 1) // ATTACK_STEP if repeats else 1
    plain = Attack(
        arm,
        tuple(to_hit - ATTACK_STEP * number for number in range(count)),
        damage_dice(adventurer, arm.weapon) + (f"{damage:+}" if damage else ""),
        _critical(arm.weapon, keen=bool(favoured and bonuses["keen"])),
    )
    manner = "flurry" if hand == "melee" else "rapid"
    if not bonuses[manner]:
        return [plain]
    penalty = bonuses["flurry-penalty"] if hand == "melee" else RAPID_PENALTY
    faster = tuple(bonus + penalty for bonus in (to_hit,) * bonuses[manner] + plain.bonuses)
    return [plain, replace(plain, bonuses=faster, manner=manner)]


def _striking(adventurer: Adventurer, arm: Arm) -> tuple[int, int]:
    strength, dexterity = adventurer.figures["str"], adventurer.figures["dex"]
    nimble = adventurer.bonuses["finesse"] and (arm.weapon.use in ("light", "unarmed") or arm.key == "rapier")
    return max(strength, dexterity) if nimble else strength, strength_to_damage(arm.weapon, strength)


def _shooting(adventurer: Adventurer, arm: Arm) -> tuple[int, int]:
    strength, dexterity, bonuses = adventurer.figures["str"], adventurer.figures["dex"], adventurer.bonuses
    if arm.weapon.ammunition == "bolts":
        return dexterity, 0
    if arm.weapon.ammunition == "arrows":
        return dexterity + bonuses["bows"], min(strength, arm.pull)
    return dexterity + bonuses["thrown"], strength


def _critical(weapon: Weapon, keen: bool) -> str:
    threat = re.match(r"(\d+)-", weapon.critical)
    faces = (21 - int(threat[1]) if threat else 1) * (2 if keen else 1)
    multiplier = weapon.critical.rpartition("/")[2]
    return f"{21 - faces}-20/{multiplier}" if faces > 1 else multiplier
