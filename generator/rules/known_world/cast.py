"""Which adversaries live in this dungeon, and at what level. Each is fielded at one level only."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.dice import Stream
from generator.errors import TableError
from generator.game.rules import Party
from generator.rules.known_world.monsters import Foe, Rank, adversaries, fielded
from generator.rules.known_world.rulebook import FOLDER
from generator.story.setting import Setting
from generator.tables import Library

FIRST_FACTION = 0.55  # how often the theme's foremost faction is in charge
MOST_LOWERED = 5  # levels below its home
VISITORS = 0.5  # how often rival adventurers are about


@dataclass(frozen=True)
class Side:
    """Those who fight together."""

    faction: str
    foes: list[Foe]

    def of_rank(self, rank: Rank) -> list[Foe]:
        return [foe for foe in self.foes if foe.kind.rank == rank]


@dataclass(frozen=True)
class Cast:
    masters: Side
    others: Sequence[Side]  # of the theme, then the wild
    visitors: Side | None  # met only at random
    leaders: Sequence[str]  # the keys of those who could be the main adversary

    @property
    def residents(self) -> list[Side]:
        """The masters are met as often as all the rest."""
        return [self.masters] * max(1, len(self.others)) + list(self.others)


def cast_for(library: Library, setting: Setting, party: Party, stream: Stream) -> Cast:
    known = adversaries(library)
    ranks = {
        name: {each.rank for each in known.values() if each.faction == name}
        for name in setting.theme.factions
    }
    suited = [name for name, held in ranks.items() if held >= {"minion", "standard", "elite"}]
    if not suited:
        raise TableError(
            f"No faction of the theme {setting.key} has Known World adversaries.",
            f"Give one of them a minion, a standard and an elite in {FOLDER}/adversaries.",
        )
    masters = suited[0] if stream.chance(FIRST_FACTION) else stream.pick(suited)
    neighbours = library.entries(f"{FOLDER}/neighbours", list[str])
    others = [
        *stream.shuffled(name for name in suited if name != masters)[:1],
        stream.pick(neighbours["wild"]),
    ]
    visitors = stream.pick(neighbours["visitors"]) if stream.chance(VISITORS) else ""
    return Cast(
        masters=side_of(library, masters, party, stream / masters, standards=3),
        others=[side_of(library, name, party, stream / name) for name in others],
        visitors=side_of(library, visitors, party, stream / visitors) if visitors else None,
        leaders=[
            key for key, each in known.items() if each.faction == masters and each.rank in ("elite", "solo")
        ],
    )


def side_of(library: Library, faction: str, party: Party, stream: Stream, standards: int = 2) -> Side:
    """Those nearest home are likeliest. The rank and file stay within the level of the weakest character."""
    below = max(1, party.lowest - 1)
    levels: dict[Rank, Sequence[int]] = {
        "minion": [below],
        "standard": [below, party.lowest, party.average + 1][:standards],
        "elite": [party.average],
        "solo": [party.lowest],
    }
    members = {key: each for key, each in adversaries(library).items() if each.faction == faction}
    foes = []
    for rank, wanted in levels.items():
        keys = [
            key
            for key, each in members.items()
            if each.rank == rank and (rank != "solo" or each.level - party.average <= MOST_LOWERED)
        ]
        nearest = sorted(
            keys, key=lambda key: abs(members[key].level - party.average) + 4 * stream.fraction()
        )
        chosen = sorted(nearest[: len(wanted)], key=lambda key: members[key].level)
        foes += [fielded(library, key, level) for key, level in zip(chosen, wanted, strict=False)]
    return Side(faction, foes)
