"""Monsters at any Peril, and how many of them are met."""

import re

from generator.dice import Stream
from generator.model.adventure import Adventure
from generator.model.encounter import Encounter, Group
from generator.model.pieces import Parcel, StatBlock
from generator.story.occupants import find_doing
from generator.story.wording import capital
from generator.systems.odds import deal, table_odds
from generator.systems.peril.delve import Delve, within
from generator.systems.peril.lair import SLOTS, families
from generator.systems.peril.records import Grade, Monster, Size
from generator.systems.peril.terms import added, say, signed
from generator.systems.peril.treasure import roll_items
from generator.tables import Library

A_CROWD, MOST_OF_A_KIND = 6, 8
MOST_TRIES = 4
CARRYING = 0.5  # how often those with hands have a purse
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
        kind=capital(families(library)[monster.family]),
        family=monster.icon,
        rating=say(library, "peril", figure=peril),
        role=f"{monster.grade} ({grade.cost})",
        look=monster.look,
        hit_points=grade.hit_points + grade.growth * peril,
        vitals={say(library, label): figure for label, figure in figures.items()},
        lines=[attack + f" {say(library, 'fearless')}" * (monster.manner == "mindless"), monster.trick],
    )


def enlist(delve: Delve, key: str, count: int, floor: int, name: str = "") -> Group:
    """A monster's id in the saved file ends with its Peril, since its figures do."""
    peril = delve.lair.peril(floor)
    block = delve.blocks.setdefault(
        f"{key}-{peril}", stat_block(delve.library, monsters(delve.library)[key], peril)
    )
    return Group(creature=f"{key}-{peril}", hit_points=[block.hit_points] * count, name=name)


def roll_family(delve: Delve, stream: Stream, slot: str = "") -> str:
    slot = slot or delve.library.roll("peril/which-monsters", stream / "slot").text
    if slot in SLOTS:
        return delve.lair.ecology[SLOTS.index(slot)]
    if slot == "regional":
        return delve.library.roll("peril/regional", stream / "stray").text
    return (stream / "stray").pick(delve.library.rows("peril/monster-type", str))


def _kin(delve: Delve, family: str, floor: int) -> dict[str, int]:
    """Each one that may be met here, with its cost. Leaders are kept for the Goal."""
    return {
        key: grade_of(delve.library, monster).cost
        for key, monster in monsters(delve.library).items()
        if monster.family == family and monster.grade != "leader" and monster.least <= delve.lair.peril(floor)
    }


def muster(delve: Delve, family: str, budget: int, floor: int, stream: Stream) -> list[Group]:
    """One kind, and perhaps a lesser to make up the cost."""
    costs = _kin(delve, family, floor)
    affordable = [key for key in costs if costs[key] <= budget] or sorted(costs, key=costs.__getitem__)[:1]
    if not affordable:
        return []
    few = [key for key in affordable if budget // costs[key] <= A_CROWD] or affordable
    first = delve.narrator.lots.draw(few, stream)
    most = min(MOST_OF_A_KIND, max(1, budget // costs[first]))
    lesser = [key for key in costs if costs[key] < costs[first]]
    count = stream.between((most + 1) // 2, most) if lesser else most
    groups, left = [enlist(delve, first, count, floor)], budget - count * costs[first]
    if fillers := [key for key in lesser if costs[key] <= left]:
        second = stream.pick([key for key in fillers if left // costs[key] <= MOST_OF_A_KIND] or fillers)
        groups.append(enlist(delve, second, min(MOST_OF_A_KIND, left // costs[second]), floor))
    return groups


def budget_for(delve: Delve, each: float) -> int:
    return max(1, round(each * len(delve.party.levels)))


def roll_fight(
    delve: Delve, floor: int, stream: Stream, *, slot: str = "", each: float = 0, wandering: bool = False
) -> Encounter:
    library, teller = delve.library, delve.teller(floor)
    each = each or library.roll("peril/encounter-size", stream / "size").read(Size).each
    family = roll_family(delve, stream, slot)
    groups = muster(delve, family, budget_for(delve, each), floor, stream / "muster")
    manner = monster_of(library, groups[0].creature).manner
    count = sum(len(group.hit_points) for group in groups)
    doing = find_doing(teller, manner, family, count, stream / "doing", wandering=wandering)
    fight = Encounter(groups=groups, doing=within(teller, doing.doing), code="E")
    fight.notes = [teller.tell(doing.want)] if doing.want else []
    if manner == "person" and stream.chance(CARRYING):
        fight.treasure = [
            Parcel(where=delve.phrase("carried"), items=roll_items(delve, "purse", floor, stream / "purse"))
        ]
    fight.stars = stars_for(fight, delve.blocks, len(delve.party.levels))
    fight.sign = teller.tell(doing.sign)
    return fight


def monster_deck(delve: Delve, floor: int, count: int, stream: Stream) -> list[Encounter]:
    """Wanderers in the odds of the ecology, and no two alike while that can be helped."""
    odds = table_odds(delve.library, "peril/which-monsters", str)
    slots = [""] * count if delve.library.is_pinned("peril/which-monsters") else deal(odds, count, stream)
    deck: list[Encounter] = []
    for place, slot in enumerate(slots):
        for attempt in range(MOST_TRIES):
            fight = roll_fight(delve, floor, stream / place / attempt, slot=slot, wandering=True)
            if all(fight.groups != other.groups for other in deck):
                break
        deck.append(fight)
    return deck


def goal_fight(delve: Delve, floor: int, stream: Stream) -> Encounter:
    """The Primary monsters' leader, with what followers the rest of the cost allows."""
    library, family = delve.library, delve.lair.ecology[0]
    kin = {key: each for key, each in monsters(library).items() if each.family == family}
    key = stream.pick([key for key, each in kin.items() if each.grade == "leader"] or list(kin))
    budget = budget_for(delve, library.entries("peril/set-encounters", float)["goal"])
    left = budget - grade_of(library, kin[key]).cost
    groups = [enlist(delve, key, 1, floor), *(muster(delve, family, left, floor, stream) if left > 0 else ())]
    fight = Encounter(groups=groups, code="E")
    fight.stars = stars_for(fight, delve.blocks, len(delve.party.levels))
    return fight


def monster_of(library: Library, creature: str) -> Monster:
    return monsters(library)[creature.rpartition("-")[0]]


def stars_for(fight: Encounter, blocks: dict[str, StatBlock], party_size: int) -> int:
    """From the costs that the stat blocks show, so that it needs no table. A standard encounter has two."""
    costs = (re.search(r"\((\d+)\)", blocks[group.creature].role) for group in fight.groups)
    total = sum(
        int(cost[1]) * len(group.hit_points) for cost, group in zip(costs, fight.groups, strict=True) if cost
    )
    return 1 + sum(total >= least * party_size for least in STARS)


def rate_fight(adventure: Adventure, fight: Encounter) -> None:
    fight.stars = stars_for(fight, adventure.creatures, adventure.party_size)


def add_creatures(library: Library, adventure: Adventure) -> None:
    """`ghoul-3` is a ghoul at Peril 3, and plain `ghoul` is one at the Peril of the party's level."""
    for key in adventure.cited():
        named = AT_PERIL.fullmatch(key)
        if named and key not in adventure.creatures and named[1] in monsters(library):
            peril = int(named[2] or adventure.level)
            adventure.creatures[key] = stat_block(library, monsters(library)[named[1]], peril)
