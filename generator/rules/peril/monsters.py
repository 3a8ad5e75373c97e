"""Monsters at any Peril, and how many of them are met."""

import re
from collections.abc import Mapping

from generator.dice import Stream
from generator.model.encounter import Encounter
from generator.model.pieces import StatBlock
from generator.rules.peril.terms import Grade, Monster, added, say, signed
from generator.story.creatures import Foes
from generator.story.telling import Variety
from generator.story.wording import capital
from generator.tables import Library

A_CROWD, MAX_OF_A_KIND = 6, 8
STARS = (1.6, 2.5)  # the least cost a character for a second star, and a third
AT_PERIL = re.compile(r"(.+?)(?:-(\d{1,2}))?")


def monsters(library: Library) -> dict[str, Monster]:
    return library.entries("peril/monsters", Monster)


def grade_of(library: Library, monster: Monster) -> Grade:
    return library.entries("peril/grades", Grade)[monster.grade]


def stat_block(library: Library, monster: Monster, peril: int) -> StatBlock:
    grade, target = grade_of(library, monster), library.entries("peril/targets", str)[monster.target]
    figures = {
        "to-hit": signed(-peril - grade.guard),
        "to-dodge": signed(-peril - grade.skill),
        "damage": f"{grade.dice}d6{added(grade.bonus + peril)}",
        "armour": str(grade.armour),
        "nerve": "–" if monster.manner == "mindless" else str(grade.nerve),
    }
    attack = say(
        library, "attacks" if grade.attacks > 1 else "attack", attack=capital(monster.attack), target=target
    )
    return StatBlock(
        name=monster.name,
        plural=monster.plural,
        kind=capital(library.entries("peril/families", str)[monster.family]),
        family=monster.icon,
        rating=say(library, "peril", figure=peril),
        role=f"{monster.grade} ({grade.cost})",
        challenge=grade.cost,
        faction=monster.family,
        look=monster.look,
        hit_points=grade.hit_points + grade.growth * peril,
        vitals={say(library, label): figure for label, figure in figures.items()},
        lines=[attack + f" {say(library, 'fearless')}" * (monster.manner == "mindless"), monster.trick],
    )


def muster(library: Library, family: str, budget: int, peril: int, variety: Variety, stream: Stream) -> Foes:
    """Returns one kind, and perhaps a lesser to make up the cost. Leaders are kept for the Goal."""
    kin = {
        key: each for key, each in monsters(library).items() if each.family == family and each.least <= peril
    }
    costs = {key: grade_of(library, each).cost for key, each in kin.items() if each.grade != "leader"}
    affordable = [key for key in costs if costs[key] <= budget] or sorted(costs, key=costs.__getitem__)[:1]
    if not affordable:
        return {}
    first = variety.draw([key for key in affordable if budget // costs[key] <= A_CROWD] or affordable, stream)
    most = min(MAX_OF_A_KIND, max(1, budget // costs[first]))
    lesser = [key for key in costs if costs[key] < costs[first]]
    foes = {first: stream.between((most + 1) // 2, most) if lesser else most}
    left = budget - foes[first] * costs[first]
    if fillers := [key for key in lesser if costs[key] <= left]:
        second = stream.pick([key for key in fillers if left // costs[key] <= MAX_OF_A_KIND] or fillers)
        foes[second] = min(MAX_OF_A_KIND, left // costs[second])
    return foes


def stars_for(fight: Encounter, blocks: Mapping[str, StatBlock], party_size: int) -> int:
    """Returns two for a standard encounter."""
    cost = sum((blocks[group.creature].challenge or 0) * len(group.hit_points) for group in fight.groups)
    return 1 + sum(cost >= least * party_size for least in STARS)
