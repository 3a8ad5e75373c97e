"""An adventure's cast: the stat blocks that it embeds, and fights made from them."""

import math
from fractions import Fraction

from generator.dice import Stream
from generator.model.encounter import Encounter, Group
from generator.model.pieces import Item, StatBlock
from generator.systems.d20.bestiary import Bestiary, roll_hit_points
from generator.systems.d20.challenge import encounter_level, write_rating
from generator.systems.d20.coins import money
from generator.systems.d20.creature import Creature
from generator.systems.d20.muster import Foes
from generator.systems.d20.party import Party
from generator.systems.d20.statblock import stat_block
from generator.systems.d20.treasure import roll_treasure
from generator.tables import Library

RANKS = ("melee", "ranged", "caster")  # from the front to the back


def stars_for(level: Fraction | int, party_level: int) -> int:
    return 1 + (level >= party_level) + (level >= party_level + 2)


class Troupe:
    def __init__(self, library: Library, bestiary: Bestiary, party: Party) -> None:
        self.library = library
        self.bestiary = bestiary
        self.party = party
        self.blocks: dict[str, StatBlock] = {}
        self.creatures: dict[str, Creature] = {}
        # A quest may toughen every opponent.
        self.natural_armour = 0
        self.immunity = ""

    def cast(self, key: str, creature: Creature) -> Creature:
        if key not in self.creatures:
            creature = self._told_apart(creature)
            self.creatures[key] = creature
            self.blocks[key] = stat_block(creature, self.party.plain_average)
        return self.creatures[key]

    def _told_apart(self, creature: Creature) -> Creature:
        ratings = {other.name: other.cr for other in self.creatures.values()}
        if creature.name not in ratings:
            return creature
        patterns = self.library.entries("d20/namesakes", str)
        pattern = patterns["stronger" if creature.cr > ratings[creature.name] else "weaker"]
        if pattern.format(name=creature.name) in ratings:
            pattern = patterns["another"]
        name, plural = (
            pattern.format(name=each, rating=write_rating(creature.cr))
            for each in (creature.name, creature.plural)
        )
        return creature.model_copy(update={"name": name, "plural": plural})

    def opponent(self, key: str) -> Creature:
        if key in self.creatures:
            return self.creatures[key]
        creature = self.bestiary.creature(key)
        changes = {
            "ac": creature.ac + self.natural_armour,
            "flat_footed": creature.flat_footed + self.natural_armour,
            "defences": "; ".join(filter(None, (creature.defences, self.immunity))),
        }
        return self.cast(key, creature.model_copy(update=changes))

    def stars(self, level: Fraction | int) -> int:
        return stars_for(level, self.party.level)

    def fight(self, foes: Foes, stream: Stream, leader: str = "") -> Encounter:
        """A named leader is one of the first kind, and has at least average hit points."""
        kinds = list(foes)
        groups = [
            Group(
                creature=key,
                hit_points=[
                    roll_hit_points(self.opponent(key), stream / key / each) for each in range(foes[key])
                ],
            )
            for key in kinds
        ]
        if leader:
            first, *rest = sorted(groups[0].hit_points, reverse=True)
            chief = Group(
                creature=kinds[0], name=leader, hit_points=[max(first, self.creatures[kinds[0]].hp)]
            )
            groups[:1] = [chief, Group(creature=kinds[0], hit_points=rest)] if rest else [chief]
        level = self.level_of(groups)
        return Encounter(groups=groups, rating=f"EL {write_rating(level)}", stars=self.stars(level))

    def members(self, groups: list[Group]) -> list[Creature]:
        return [self.creatures[group.creature] for group in groups for _ in group.hit_points]

    def level_of(self, groups: list[Group]) -> Fraction:
        return encounter_level(creature.cr for creature in self.members(groups))

    def spoils(self, groups: list[Group], stream: Stream) -> list[Item]:
        """Classed opponents drop their gear; the rest have one treasure at their level."""
        members = self.members(groups)
        monsters = [creature.cr for creature in members if not creature.gear]
        items = roll_treasure(self.library, math.ceil(encounter_level(monsters)), stream) if monsters else []
        gear: dict[str, list[int]] = {}
        for creature in members:
            for name, price in creature.gear.items():
                gear.setdefault(name, []).append(price)
        return items + [_lot(name, prices) for name, prices in gear.items()]


def _lot(name: str, prices: list[int]) -> Item:
    """The same gear from several opponents, as one line."""
    each, _, plural = name.partition(" ")
    if each.isdecimal():
        return Item(name=plural, count=int(each) * len(prices), value=money(sum(prices)))
    is_one = len(prices) == 1 or name == "coins"
    return Item(name=name if is_one else f"{name} ×{len(prices)}", value=money(sum(prices)))
