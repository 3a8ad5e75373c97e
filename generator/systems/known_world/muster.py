"""Spending an encounter's points on adversaries, within the hard and fast rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle, product

from pydantic import Field

from generator.dice import Stream
from generator.files.schema import Record
from generator.systems.known_world.cast import Side
from generator.systems.known_world.delve import Delve
from generator.systems.known_world.monsters import Foe, Rank
from generator.systems.known_world.rulebook import FOLDER

Band = Counter[Foe]

LEEWAY = 0.2  # of the budget, either way
ANY_ROOM = 26  # squares that a band may cover when its room is not known


class LineUp(Record):
    stars: int = Field(ge=1, le=3)
    leaders: list[Rank] = []
    fill: list[Rank] = []
    heads: tuple[int, int] | None = None


def points_of(band: Band) -> int:
    return sum(foe.points * count for foe, count in band.items())


def is_lawful(delve: Delve, band: Band, squares: int) -> bool:
    foes = list(band.elements())
    minions = sum(foe.kind.rank == "minion" for foe in foes)
    fits = sum(foe.space**2 for foe in foes) <= squares
    return fits and delve.rules.may_field([foe.level for foe in foes], minions, delve.party.lowest)


def muster(delve: Delve, stars: int, sides: Sequence[Side], squares: int, stream: Stream) -> Band:
    """A band not met before that is near the budget, or else the nearest."""
    budget, lots = delve.budget(stars), delve.teller.lots
    line_ups = [each for each in delve.library.rows(f"{FOLDER}/line-ups", LineUp) if each.stars == stars]
    bands = []
    for line_up, side in product(lots.ranked(line_ups, stream), stream.shuffled(sides)):
        for band in _band(delve, line_up, side, budget, squares, stream):
            if _miss(band, budget) <= LEEWAY and not lots.uses(_name(band)):
                lots.use(line_up)
                lots.use(_name(band))
                return band
            bands.append(band)
    bands += [Counter({foe: 1}) for side in sides for foe in side.foes if foe.level <= delve.party.lowest]
    chosen = min(bands, key=lambda band: (max(LEEWAY, _miss(band, budget)), lots.uses(_name(band))))
    lots.use(_name(chosen))
    return chosen


def lone_foe(delve: Delve, stream: Stream) -> Band:
    """A single enemy, about the worth of an encounter of any stars."""
    lots, budgets = delve.teller.lots, delve.budgets
    foes = [foe for side in delve.cast.residents for foe in side.foes if foe.kind.rank != "minion"]
    bands = [Counter({foe: 1}) for foe in stream.shuffled(foes) if foe.level <= delve.party.lowest]
    band = min(
        bands,
        key=lambda band: (
            lots.uses(_name(band)),
            max(LEEWAY, min(_miss(band, budget) for budget in budgets)),
        ),
    )
    lots.use(_name(band))
    return band


def _miss(band: Band, budget: int) -> float:
    return abs(points_of(band) - budget) / budget


def _name(band: Band) -> str:
    return "band of " + " ".join(sorted(foe.key for foe in band))


def _band(
    delve: Delve, line_up: LineUp, side: Side, budget: int, squares: int, stream: Stream
) -> Iterator[Band]:
    """Nothing, if the side has nobody to suit."""
    ranks: list[Rank] = ["minion", "standard"] if line_up.heads else [*line_up.leaders, *line_up.fill]
    if not all(map(side.of_rank, ranks)):
        return
    if line_up.heads:
        band = _warband(side, stream.between(*line_up.heads), budget)
    else:
        turns = {rank: cycle(stream.shuffled(side.of_rank(rank))) for rank in dict.fromkeys(ranks)}
        band = Counter(next(turns[rank]) for rank in line_up.leaders)
        band = filled(delve, band, [next(turns[rank]) for rank in line_up.fill], budget, squares)
    if band and is_lawful(delve, band, squares):
        yield band


def filled(delve: Delve, band: Band, followers: Sequence[Foe], budget: int, squares: int) -> Band:
    """Adds each follower in turn, for as long as that brings the band nearer its budget."""
    while True:
        before = band
        for foe in followers:
            larger = band + Counter({foe: 1})
            if _miss(larger, budget) < _miss(band, budget) and is_lawful(delve, larger, squares):
                band = larger
        if band is before:
            return band


def _warband(side: Side, heads: int, budget: int) -> Band:
    """Minions, stiffened with as many of the lowest standard adversary as the budget allows."""
    minion, sergeant = side.of_rank("minion")[0], side.of_rank("standard")[0]
    sergeants = (budget - heads * minion.points) // max(1, sergeant.points - minion.points)
    count = min(heads, max(0, sergeants))
    return +Counter({sergeant: count, minion: heads - count})
