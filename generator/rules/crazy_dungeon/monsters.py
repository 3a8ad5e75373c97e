"""A monster's stat block and loot, and how many make a fight for this party."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from generator.dice import Stream
from generator.files.schema import Record
from generator.model.pieces import Item, StatBlock
from generator.rules.crazy_dungeon.rulebook import FOLDER, Ability, Loot, Monster, Rulebook, money, signed
from generator.story.wording import a, listed

Band = dict[str, int]

TRIES = 14
NEAR = 0.16  # of the threat wanted: any band as close as this will do
STARS = ("1", "2", "3")
ROLLS: dict[str, Ability] = {"attack": "strength", "dodge-label": "agility", "resist-label": "vitality"}


class Allowance(Record):
    threat: int
    loud: int


def stars_for(threat: int, steps: Sequence[int]) -> int:
    """`steps` are the least threats of a fair fight and of a hard one."""
    return 1 + sum(threat >= step for step in steps)


@dataclass
class Muster:
    book: Rulebook
    ranks: Sequence[int]
    difficulty: str
    weights: Mapping[str, int]  # how common each monster is here
    met: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        table = f"{FOLDER}/threat-by-rank"
        allowances = [self.book.library.look_up(table, rank, Allowance) for rank in self.ranks]
        self.fair = sum(each.threat for each in allowances)
        self.most_loud = min(each.loud for each in allowances)
        self.shares = self.book.entries("threat-shares", int)

    @property
    def steps(self) -> list[int]:
        easy, fair, hard = (self.shares[stars] * self.fair for stars in STARS)
        return [round((easy + fair) / 200), round((fair + hard) / 200)]

    def wanted(self, share: str) -> float:
        return self.fair * self.shares[share] * self.shares[self.difficulty] / 100**2

    def threat(self, band: Mapping[str, int]) -> int:
        return sum(self.book.monsters[key].threat * count for key, count in band.items())

    def band(
        self,
        share: str,
        most: int | None,
        stream: Stream,
        *,
        leader: str = "",
        favoured: str = "",
        among: Sequence[str] = (),
    ) -> Band:
        """Of one or two kinds, beside any `leader`. The kinds met least are the likeliest."""
        wanted, limit = self.wanted(share), self.book.figures["most-monsters"]
        most = min(most or limit, limit)
        # No armour helps against the loud, so they are rationed.
        most_loud = max(1, self.most_loud - {"1": 2, "2": 1}.get(share, 0))
        keys = list(among or self.weights)
        weights = [self.weights.get(key, 1) / (1 + self.met[key]) for key in keys]
        bands = []
        for attempt in range(TRIES):
            dice = stream / attempt
            first = favoured if favoured and attempt < TRIES // 2 else dice.weighted(keys, weights)
            kinds = [first, dice.weighted(keys, weights)] if dice.chance(0.5) else [first]
            bands.append(self._fill(leader, kinds, wanted, most, most_loud))
            if abs(self.threat(bands[-1]) - wanted) <= NEAR * wanted:
                break
        best = min(bands, key=lambda band: abs(self.threat(band) - wanted))
        self.met.update(best.keys())
        return best

    def _fill(self, leader: str, kinds: Sequence[str], wanted: float, most: int, most_loud: int) -> Band:
        """One of each kind in turn, for as long as that brings the threat nearer."""
        monsters = self.book.monsters
        band = Counter([leader or kinds[0]])
        for key in [*kinds[::-1]] * most:
            monster = monsters[key]
            loud = sum(count for each, count in band.items() if monsters[each].loud)
            crowded = (monster.loud and loud >= most_loud) or (monster.aloof and band[key])
            nearer = self.threat(band) + monster.threat / 2 < wanted
            if nearer and not crowded and key != leader and band.total() < most:
                band[key] += 1
        order = sorted(band, key=lambda key: (key != leader, -monsters[key].threat))
        return {key: band[key] for key in order}


def stat_block(book: Rulebook, monster: Monster) -> StatBlock:
    scores = monster.scores
    vitals = {
        book.say(label): signed(book.modifier(scores.get(ability, 0))) for label, ability in ROLLS.items()
    }
    listing = ", ".join(
        f"{name} {scores[key]}" + f" ({signed(book.modifier(scores[key]))})" * (key not in ROLLS.values())
        for key, name in book.abilities.items()
        if key in scores
    )
    loot = [money(monster.coins)] if monster.coins else []
    loot += [_loot_words(book, each) for each in monster.loot]
    return StatBlock(
        name=monster.name,
        plural=monster.plural,
        kind=book.say("monster-kind", kind=monster.kind),
        family=monster.family,
        rating=book.say("threat", threat=monster.threat),
        challenge=monster.threat,
        look=monster.look,
        hit_points=monster.stages - 1,
        stages=[book.stages[0].name, *map(str, range(2, monster.stages)), book.stages[-1].name],
        xp=monster.xp,
        vitals=vitals | {book.say("speed"): str(book.speed(scores.get("agility", 0)))},
        lines=[
            book.say("scores-line", scores=listing),
            *(book.say("trait", name=name, effect=effect) for name, effect in monster.traits.items()),
            book.say("tactics", tactics=monster.tactics),
            book.say("loot-line", loot=listed([*loot, book.say("monster-xp", xp=monster.xp)])),
        ],
    )


def _loot_words(book: Rulebook, loot: Loot) -> str:
    if loot.ware:
        name = book.wares[loot.ware].named(loot.count)
    else:
        name = loot.name if loot.count == 1 else loot.plural
    words = (
        f"{loot.count} {name}"
        if loot.count > 1
        else name
        if loot.ware and book.wares[loot.ware].armour
        else a(name)
    )
    return (
        book.say("loot-called", name=words, called=loot.called or loot.text)
        if loot.called or loot.text
        else words
    )


def ware_item(book: Rulebook, key: str, count: int = 1, *, explained: bool = False) -> Item:
    ware = book.wares[key]
    note = book.effect(ware) if explained else ""
    return Item(name=ware.named(count), count=count, value=money(ware.price * count), note=note)


def loot_of(book: Rulebook, band: Mapping[str, int]) -> list[Item]:
    """Of a whole fight, with like things together."""
    wares, oddments = Counter[str](), []
    for key, count in band.items():
        for loot in book.monsters[key].loot:
            if loot.ware:
                wares[loot.ware] += loot.count * count
            else:
                total = loot.count * count
                oddments.append(Item(name=loot.name if total == 1 else loot.plural, count=total))
    coins = sum(book.monsters[key].coins * count for key, count in band.items())
    purse = [Item(name="coins", value=money(coins))] if coins else []
    return [*purse, *(ware_item(book, key, count) for key, count in wares.items()), *oddments]
