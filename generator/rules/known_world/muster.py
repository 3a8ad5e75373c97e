"""Which adversaries live in this dungeon, and spending an encounter's points on them.

Each is fielded at one level only."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import cycle, product

from pydantic import Field

from generator.dice import Stream
from generator.errors import TableError
from generator.files.schema import Record
from generator.game.rules import Party
from generator.rules.known_world.monsters import Foe, Rank, adversaries, fielded
from generator.rules.known_world.rulebook import FOLDER, Rulebook
from generator.story.telling import Variety
from generator.story.themes import Setting
from generator.tables import Library

FIRST_FACTION = 0.55  # how often the theme's foremost faction is in charge
MAX_LOWERED = 5  # levels below its home
VISITORS = 0.5  # how often rival adventurers are about
Band = Counter[Foe]

LEEWAY = 0.2  # of the budget, either way
COURT_SQUARES = 12  # that the last fight may cover, leaving floor for the room's own furniture
BOSS_SHARE = (0.4, 0.95)  # of the budget
ANY_ROOM = 26  # squares that a band may cover when its room is not known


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


def full_factions(library: Library) -> set[str]:
    """Returns those that have a minion, a standard and an elite."""
    held = {(each.faction, each.rank) for each in adversaries(library).values()}
    return {name for name, _ in held if all((name, rank) in held for rank in ("minion", "standard", "elite"))}


def cast_for(library: Library, setting: Setting, party: Party, stream: Stream, asked: str = "") -> Cast:
    """The masters are those `asked` for, if they can be."""
    known, full = adversaries(library), full_factions(library)
    suited = [name for name in setting.theme.factions if name in full]
    if not suited:
        raise TableError(
            f"No faction of the theme {setting.key} has Known World adversaries.",
            f"Give one of them a minion, a standard and an elite in {FOLDER}/adversaries.",
        )
    masters = suited[0] if stream.chance(FIRST_FACTION) else stream.pick(suited)
    masters = asked if asked in full else masters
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
            if each.rank == rank and (rank != "solo" or each.level - party.average <= MAX_LOWERED)
        ]
        nearest = sorted(
            keys, key=lambda key: abs(members[key].level - party.average) + 4 * stream.fraction()
        )
        chosen = sorted(nearest[: len(wanted)], key=lambda key: members[key].level)
        foes += [fielded(library, key, level) for key, level in zip(chosen, wanted, strict=False)]
    return Side(faction, foes)


class LineUp(Record):
    stars: int = Field(ge=1, le=3)
    leaders: list[Rank] = []
    fill: list[Rank] = []
    heads: tuple[int, int] | None = None


def points_of(band: Band) -> int:
    return sum(foe.points * count for foe, count in band.items())


@dataclass
class Muster:
    """Chooses the bands of one dungeon, and remembers which have been met."""

    rules: Rulebook
    party: Party
    cast: Cast
    budgets: Sequence[int]  # the points of a fight of one, two and three stars
    variety: Variety = field(default_factory=Variety)

    def _is_lawful(self, band: Band, squares: int) -> bool:
        foes = list(band.elements())
        minions = sum(foe.kind.rank == "minion" for foe in foes)
        fits = sum(foe.space**2 for foe in foes) <= squares
        return fits and self.rules.may_field([foe.level for foe in foes], minions, self.party.lowest)

    def choose(self, stars: int, sides: Sequence[Side], squares: int, stream: Stream) -> Band:
        """A band not met before that is near the budget, or else the nearest."""
        budget, variety = self.budgets[stars - 1], self.variety
        line_ups = [
            each for each in self.rules.library.rows(f"{FOLDER}/line-ups", LineUp) if each.stars == stars
        ]
        bands = []
        for line_up, side in product(variety.ranked(line_ups, stream), stream.shuffled(sides)):
            for band in self._band(line_up, side, budget, squares, stream):
                if _miss(band, budget) <= LEEWAY and not variety.uses(_name(band)):
                    variety.use(line_up)
                    variety.use(_name(band))
                    return band
                bands.append(band)
        bands += [Counter({foe: 1}) for side in sides for foe in side.foes if foe.level <= self.party.lowest]
        chosen = min(bands, key=lambda band: (max(LEEWAY, _miss(band, budget)), variety.uses(_name(band))))
        variety.use(_name(chosen))
        return chosen

    def lone_foe(self, stream: Stream) -> Band:
        """A single enemy, about the worth of an encounter of any stars."""
        variety, budgets = self.variety, self.budgets
        foes = [foe for side in self.cast.residents for foe in side.foes if foe.kind.rank != "minion"]
        bands = [Counter({foe: 1}) for foe in stream.shuffled(foes) if foe.level <= self.party.lowest]
        band = min(
            bands,
            key=lambda band: (
                variety.uses(_name(band)),
                max(LEEWAY, min(_miss(band, budget) for budget in budgets)),
            ),
        )
        variety.use(_name(band))
        return band

    def _band(self, line_up: LineUp, side: Side, budget: int, squares: int, stream: Stream) -> Iterator[Band]:
        """Nothing, if the side has nobody to suit."""
        ranks: list[Rank] = ["minion", "standard"] if line_up.heads else [*line_up.leaders, *line_up.fill]
        if not all(map(side.of_rank, ranks)):
            return
        if line_up.heads:
            band = _warband(side, stream.between(*line_up.heads), budget)
        else:
            turns = {rank: cycle(stream.shuffled(side.of_rank(rank))) for rank in dict.fromkeys(ranks)}
            band = Counter(next(turns[rank]) for rank in line_up.leaders)
            band = self._filled(band, [next(turns[rank]) for rank in line_up.fill], budget, squares)
        if band and self._is_lawful(band, squares):
            yield band

    def _filled(self, band: Band, followers: Sequence[Foe], budget: int, squares: int) -> Band:
        """Adds each follower in turn, for as long as that brings the band nearer its budget."""
        while True:
            before = band
            for foe in followers:
                larger = band + Counter({foe: 1})
                if _miss(larger, budget) < _miss(band, budget) and self._is_lawful(larger, squares):
                    band = larger
            if band is before:
                return band

    def court(self, needs_minion: bool, stream: Stream, leader: str = "") -> Band:
        """The boss comes first.

        One above the party's level needs followers, to keep half the group below it."""
        budget, party, masters = self.budgets[-1], self.party, self.cast.masters
        bosses = [
            fielded(self.rules.library, key, level)
            for key in ([leader] if leader else self.cast.leaders)
            for level in dict.fromkeys((party.level + 1, party.level, party.lowest))
        ]
        retinue = masters.of_rank("minion")[:needs_minion]
        courts = [
            self._filled(
                Counter([boss, *retinue]),
                self._followers(stream),
                budget,
                COURT_SQUARES,
            )
            for boss in stream.shuffled(bosses)
        ]
        least, most = (share * budget for share in BOSS_SHARE)
        return min(
            [court for court in courts if self._is_lawful(court, COURT_SQUARES)] or courts,
            key=lambda court: (
                max(0.15, abs(points_of(court) - budget) / budget),
                not least <= next(iter(court)).points <= most,
            ),
        )

    def _followers(self, stream: Stream) -> list[Foe]:
        masters = self.cast.masters
        fair = [foe for foe in masters.of_rank("standard") if foe.level <= self.party.lowest]
        return [*stream.shuffled(fair)[:1], *masters.of_rank("minion")]


def _miss(band: Band, budget: int) -> float:
    return abs(points_of(band) - budget) / budget


def _name(band: Band) -> str:
    return "band of " + " ".join(sorted(foe.key for foe in band))


def _warband(side: Side, heads: int, budget: int) -> Band:
    """Minions, stiffened with as many of the lowest standard adversary as the budget allows."""
    minion, sergeant = side.of_rank("minion")[0], side.of_rank("standard")[0]
    sergeants = (budget - heads * minion.points) // max(1, sergeant.points - minion.points)
    count = min(heads, max(0, sergeants))
    return +Counter({sergeant: count, minion: heads - count})
