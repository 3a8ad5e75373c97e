"""Choosing creatures that belong together for a fight whose level a table has already set."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Protocol

from generator.dice import Stream
from generator.floorplan.furnishing import Furnisher
from generator.story.creatures import Creature, Foes
from generator.story.themes import Faction, Setting
from generator.tables import Library

Fits = Callable[[list[int]], bool]
LARGEST_GROUP = 8
LARGEST_PACK, FEARSOME = 4, 5  # monsters from this rating up do not gather in crowds
WIDEST_GAP = 7  # a creature this far below a fight's level cannot make it up in numbers
CLASSED_WEIGHT = 0.25  # each template is listed at many levels, and would crowd out the monsters
NATIVE_WEIGHT = 3  # the faction that a theme lists first is the one that players expect
WILD_SHARE = 0.2


@dataclass(frozen=True)
class Call:
    """What a fight must be."""

    level: Fraction
    group: bool
    fits: Fits  # given each creature's width in squares
    led: bool = False  # by something that can scheme
    monstrous: bool = False  # nothing that could pass for a person
    roaming: bool = False  # so nothing rooted or creeping
    familiar: bool = False  # prefer creatures already met, which need no more paper


class Bestiary(Protocol):
    """What a set of rules knows of the creatures that it has stat blocks for."""

    def listing(self) -> list[Creature]: ...

    def level_of(self, foes: Mapping[str, int]) -> Fraction:
        """Returns the level of the party that they are a fair fight for."""

    def is_fair(self, key: str, party_level: int) -> bool:
        """Says whether it can attack at all, and a party of this level can survive a blow."""

    def can_roam(self, key: str) -> bool: ...

    def hit_dice(self, key: str) -> str: ...


class Muster:
    """Chooses the creatures of one dungeon, and remembers which have been met."""

    def __init__(self, library: Library, bestiary: Bestiary, party_level: int) -> None:
        self.bestiary = bestiary
        self.party_level = party_level
        self.listed = {listed.id: listed for listed in bestiary.listing()}
        self.hostile = [listed for listed in self.listed.values() if listed.themes]
        self.faction_table = library.entries("story/factions", Faction)
        self.factions: list[str] = []  # the masters first
        self.local: list[Creature] = []
        self.met: Counter[str] = Counter()

    def keep_under(self, squares: int) -> None:
        self.hostile = [listed for listed in self.hostile if listed.squares < squares]

    def level_of(self, foes: Mapping[str, int]) -> Fraction:
        return self.bestiary.level_of(foes)

    def widths(self, foes: Mapping[str, int]) -> list[int]:
        return [self.listed[key].squares for key, count in foes.items() for _ in range(count)]

    def settle(self, setting: Setting, stream: Stream, masters: str | None = None) -> None:
        """Chooses two of the theme's factions, favouring those with most to offer at this level."""
        self.local = [
            listed for listed in self.hostile if setting.key in listed.themes or listed.faction == masters
        ]
        depth: Counter[str] = Counter()
        for listed in self.local:
            if self.party_level - 4 <= listed.level <= self.party_level + 2:
                depth[listed.faction] += 1 if listed.template else 4
        depth[setting.theme.factions[0]] *= NATIVE_WEIGHT
        ranked = sorted(
            setting.theme.factions, key=lambda key: -(stream.fraction() ** (1 / (depth[key] ** 1.5 + 0.01)))
        )
        can_lead = {
            listed.faction
            for listed in self.local
            if listed.leads and self.party_level - 1 <= listed.level <= self.party_level + 3
        }
        masters = masters or next((key for key in ranked if key in can_lead), ranked[0])
        others = sorted(
            (key for key in ranked if key != masters),
            key=lambda key: not (self.faction_table[key].humble and self.has_people(key)),
        )
        self.factions = [masters, *others[:1]]

    def has_people(self, faction: str) -> bool:
        """Says whether it has creatures with hands and speech, of whom several make a fight at this level."""
        weakest, strongest = self.party_level - WIDEST_GAP + 1, max(1, self.party_level - 1)
        return any(
            each.faction == faction and each.is_folk and weakest <= each.level <= strongest
            for each in self.local
        )

    def of_faction(self, faction: str, call: Call, stream: Stream, of_people: bool = False) -> Foes:
        """Enlists foes of that faction, or wild ones for none. They may be a level easier, to keep to it."""
        wild = [each for each in self.local if self.faction_table[each.faction].wild]
        own = [each for each in self.local if each.faction == faction] or wild
        easier = replace(call, level=call.level - 1 if call.level > 1 else call.level / 2)
        people = [each for each in own if each.is_folk and of_people]
        tries = ((people, call), (people, easier), (own, call), (own, easier), (wild, call))
        foes = next(filter(None, (self.choose_from([pool], each, stream) for pool, each in tries)), None)
        return self.enlist(foes) if foes else self.nearest(call, stream, 1)

    def led_by(self, leader: Creature, call: Call, stream: Stream) -> Foes:
        """Enlists a leader, with whichever followers bring the fight nearest its level.

        A beast keeps to its own kind and a schemer to the masters, unless they fall well short."""
        kin = self.factions[0] if leader.thinks else leader.faction
        near = [
            each
            for each in dict.fromkeys(
                (leader, *self.local, *(one for one in self.hostile if one.faction == kin))
            )
            if call.level - WIDEST_GAP <= each.level <= call.level
            and not (each.template and each.template == leader.template)
        ]

        def unfitness(line_up: tuple[Creature, Foes]) -> tuple[object, ...]:
            follower, foes = line_up
            miss, is_alone = abs(self.level_of(foes) - call.level), sum(foes.values()) == 1
            is_own = follower.faction == kin if leader.thinks else follower == leader
            outranks = follower.level >= leader.level and leader.thinks and not is_alone
            return max(miss, 1), not (is_own or is_alone), follower.faction != kin, miss, outranks

        line_ups = [(leader, {leader.id: 1})] + [
            (each, dict(Counter([leader.id, *[each.id] * count])))
            for each in stream.shuffled(near)
            for count in range(1, LARGEST_GROUP)
        ]
        for follower, foes in sorted(line_ups, key=unfitness):
            if call.fits(self.widths(foes)) and (follower == leader or self._suits(follower.id, call)):
                return self.enlist(foes)
        return {leader.id: 1}

    def choose(self, call: Call, stream: Stream, masters_share: float) -> Foes | None:
        """From the two factions and their vermin if they can make the level, else from further afield."""
        masters, rivals = (
            [each for each in self.local if each.faction == key]
            for key in (self.factions[0], self.factions[-1])
        )
        wild = [listed for listed in self.local if self.faction_table[listed.faction].wild]
        shares = (masters_share, (1 - masters_share) * (1 - WILD_SHARE), (1 - masters_share) * WILD_SHARE * 2)
        first = stream.weighted((masters, rivals, wild), shares)
        return self.choose_from((first, masters + rivals + wild, self.local, self.hostile), call, stream)

    def choose_from(self, pools: Sequence[Sequence[Creature]], call: Call, stream: Stream) -> Foes | None:
        for number, pool in enumerate(pools):
            near = [listed for listed in pool if call.level - WIDEST_GAP <= listed.level <= call.level]
            # Past the first pool, staying among the locals matters more than how many there are.
            for group in (call.group, not call.group)[: 1 + (number > 0 or len(pools) == 1)]:
                for foes in self._line_ups(near, call, group, stream):
                    if call.fits(self.widths(foes)) and all(self._suits(key, call) for key in foes):
                        return foes
        return None

    def _line_ups(self, pool: Sequence[Creature], call: Call, group: bool, stream: Stream) -> Iterator[Foes]:
        ranked = sorted(pool, key=lambda listed: -(stream.fraction() ** (1 / self._weight(listed, call))))
        for leader in ranked:
            if call.led and not leader.leads:
                continue
            options: list[Foes] = [{leader.id: 1}]
            if group:
                most = (
                    LARGEST_PACK if leader.level >= FEARSOME and leader.manner != "person" else LARGEST_GROUP
                )
                alike = [{leader.id: count} for count in range(2, most + 1)]
                followers = [
                    each
                    for each in ranked
                    if each.faction == leader.faction
                    and each.level < leader.level
                    and (not each.template or each.template != leader.template)
                ]
                mixed = [{leader.id: 1, each.id: count} for each in followers[:3] for count in range(1, 6)]
                may_mix = leader.thinks and (call.led or stream.chance(0.3))
                options = stream.shuffled(mixed if may_mix else ()) + alike
            yield from (foes for foes in options if self._is_near(self.level_of(foes), call.level))

    @staticmethod
    def _is_near(level: Fraction, wanted: Fraction) -> bool:
        return level == wanted or (wanted < 1 and wanted * 2 / 3 <= level < 1)

    def _weight(self, listed: Creature, call: Call) -> float:
        weight = CLASSED_WEIGHT if listed.template else listed.odds
        if self.met[listed.id]:
            return 6 if call.familiar else 0.4 / self.met[listed.id]
        # The same name at two levels would confuse the table.
        return weight / 20 if self.met[listed.template] else weight

    def _suits(self, key: str, call: Call) -> bool:
        return (
            not (call.monstrous and self.listed[key].manner == "person")
            and self.bestiary.is_fair(key, self.party_level)
            and (not call.roaming or self.bestiary.can_roam(key))
        )

    def nearest(self, call: Call, stream: Stream, masters_share: float, anywhere: bool = False) -> Foes:
        """Enlists foes for the call.

        If nothing small or gentle enough makes its level, the fight is easier."""
        foes = None
        while not foes:
            assert call.level > Fraction(1, 64), "the bestiary has small creatures at every level"
            foes = (
                self.choose_from([self.hostile], call, stream)
                if anywhere
                else self.choose(call, stream, masters_share)
            )
            call = replace(call, level=call.level - 1 if call.level > 1 else call.level / 2)
        return self.enlist(foes)

    def enlist(self, foes: Foes) -> Foes:
        self.met.update(name for key in foes for name in (key, self.listed[key].template) if name)
        return foes


def within(squares: int, widest: int) -> Fits:
    return lambda widths: sum(width**2 for width in widths) <= squares and max(widths) <= widest


def fits_in(furnisher: Furnisher, spare: int = 1) -> Fits:
    """Returns a test of whether foes fit an area with `spare` squares over.

    Half the floor is for the party."""
    by_area = within(max(2, len(furnisher.floor) // 2), widest=4)
    return lambda widths: by_area(widths) and furnisher.holds([*widths, *[1] * spare])
