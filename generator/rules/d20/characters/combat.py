"""A character's rolls: hit points, armour class, saves, attacks and skills, less what baggage costs.

The worse of the two counts."""

import math
import re
from dataclasses import dataclass, replace

from generator.dice import Dice
from generator.rules.d20.characters.adventurer import Adventurer, modifier
from generator.rules.d20.characters.outfit import Arm
from generator.rules.d20.characters.records import Save, Skill
from generator.rules.d20.equipment import Weapon

MEDIUM_LOAD_PENALTY = -3
MEDIUM_LOAD_MAX_DEX = 3
FIRST_LEVEL_SHARES = 4
FEWEST_SKILLS = 3
RANKS_TO_HELP = 5
USUAL_SPEED = 30
SAVING_ABILITY: dict[Save, str] = {"fort": "con", "ref": "dex", "will": "wis"}
ARMOUR_FACTOR = {"none": 0, "light": 2, "medium": 4, "heavy": 6}
VISIBLE_MAGIC_FACTOR = 3
ATTACK_STEP = 5
LEVELS_TO_A_HARDER_FIST = 4
RAPID_PENALTY = -2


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


def choose_ranks(adventurer: Adventurer) -> None:
    rules, most = adventurer.character_class, adventurer.level + 3
    points = sum(
        _points_at(adventurer, level) * (FIRST_LEVEL_SHARES if level == 1 else 1)
        for level in range(1, adventurer.level + 1)
    )
    for skills, cost in ((rules.skills, 1), (rules.other_skills, 2)):
        for key in skills:
            # Someone with few points spreads them, so as to have at least three skills.
            spread = len(adventurer.ranks) < FEWEST_SKILLS - 1
            if ranks := min((points + 1) // 2 if spread else points, most) // cost:
                adventurer.ranks[key] = ranks
                points -= ranks * cost


def _points_at(adventurer: Adventurer, level: int) -> int:
    own = adventurer.character_class.skill_points + modifier(adventurer.own_score("int", level))
    return max(1, own) + adventurer.race.extra_skill_points


def skill_checks(adventurer: Adventurer) -> dict[str, int]:
    """The total for each skill that the character can use."""
    ranks, bonuses, penalty = adventurer.ranks, adventurer.bonuses, check_penalty(adventurer)
    tens = int((speed(adventurer) - USUAL_SPEED) / 10)
    of_body = {"hide": 4 * adventurer.small, "jump": tens * (4 if tens > 0 else 6)}
    return {
        key: ranks.get(key, 0)
        + adventurer.figures[skill.ability]
        + bonuses[key]
        + bonuses["skills"]
        + of_body.get(key, 0)
        + penalty * skill.armour
        + 2 * sum(ranks.get(other, 0) >= RANKS_TO_HELP for other in skill.helped_by)
        for key, skill in adventurer.library.entries("d20/skills", Skill).items()
        if key in ranks or not skill.trained
    }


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
