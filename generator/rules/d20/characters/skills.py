"""Spending skill points, and the checks that result."""

from generator.rules.d20.characters.adventurer import Adventurer, modifier
from generator.rules.d20.characters.burden import check_penalty, speed
from generator.rules.d20.characters.records import Skill

FIRST_LEVEL_SHARES = 4
FEWEST_SKILLS = 3
RANKS_TO_HELP = 5
USUAL_SPEED = 30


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
