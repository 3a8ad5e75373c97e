"""Spending a character's coins: what the role needs, then the best arms that are left, then a potion."""

from collections.abc import Iterator
from itertools import combinations, product

from generator.dice import Stream
from generator.files.schema import Record
from generator.rules.crazy_dungeon.hero import Hero
from generator.rules.crazy_dungeon.rulebook import Goods

MAX_WORN = 4


class Habits(Record):
    worth: dict[str, float]
    whim: float
    light: list[str]
    gem_share: float
    potion_share: float
    most_potions: int


def purse(hero: Hero) -> int:
    return hero.book.figures["first-coins"] + (hero.rank - 1) * hero.book.figures["coins-a-rank"]


def go_shopping(hero: Hero, stream: Stream, *, light: bool) -> None:
    habits = hero.book.entries("shopping", Habits)["habits"]
    hero.coins = purse(hero)
    for key in (*hero.role.buys, *(habits.light if light else ())):
        _buy(hero, key)
    _buy_gems(hero, int(purse(hero) * habits.gem_share), stream / "gems")
    for key in _best_arms(hero, habits, hero.coins - int(purse(hero) * habits.potion_share / 5) * 5, stream):
        _buy(hero, key)
    potions = sorted(
        (key for key, ware in hero.book.wares.items() if ware.heals),
        key=lambda key: -hero.book.wares[key].price,
    )
    for number in range(habits.most_potions):
        any(_buy(hero, key) for key in potions)
        for key in () if number else hero.role.likes:
            _buy(hero, key)


def _buy(hero: Hero, key: str) -> bool:
    if (price := hero.book.wares[key].price) > hero.coins:
        return False
    hero.coins -= price
    hero.gear[key] += 1
    return True


def _buy_gems(hero: Hero, budget: int, stream: Stream) -> None:
    """For each power in turn, keeping to as few kinds as will serve."""
    book, fuels = hero.book, list[str]()
    liking = stream.shuffled(book.components)
    for key in hero.psipowers:
        component = next((each for each in liking if each in book.psipowers[key].components), None)
        fuels.append(book.cast(book.psipowers[key], 1, component).gem)
    kinds = list(dict.fromkeys(fuels))
    for gem in (kinds + fuels * hero.castings)[: hero.castings]:
        budget -= book.wares[gem].price
        if budget >= 0:
            _buy(hero, gem)


def _best_arms(hero: Hero, habits: Habits, budget: int, stream: Stream) -> tuple[str, ...]:
    """A weapon, armour and things to wear. Nobody goes without the first two for the sake of the third."""
    wares = hero.book.wares
    weapons = [key for key, ware in wares.items() if ware.arm in hero.role.arms]
    armours = [key for key, ware in wares.items() if ware.armour]
    worn = [key for key, ware in wares.items() if ware.worn]
    whims = {key: (stream / key).fraction() * habits.whim for key in (*weapons, *armours, *worn)}
    best: tuple[float, tuple[str, ...]] = (-1, ())
    for weapon in weapons:
        worths = {
            key: _worth(hero, habits, wares[weapon], wares[key]) + whims[key]
            for key in (weapon, *armours, *worn)
        }
        for armour, extras in product(armours, _subsets(worn)):
            basket = (weapon, armour, *extras)
            if sum(wares[key].price for key in basket) <= budget:
                best = max(best, (sum(worths[key] for key in basket), basket))
    return best[1] or tuple(sorted(weapons, key=lambda key: wares[key].price)[:1])


def _subsets(keys: list[str]) -> Iterator[tuple[str, ...]]:
    for count in range(min(len(keys), MAX_WORN) + 1):
        yield from combinations(keys, count)


def _worth(hero: Hero, habits: Habits, weapon: Goods, ware: Goods) -> float:
    assert weapon.arm
    worth, ability = habits.worth, hero.book.arms[weapon.arm].ability
    if ware is weapon:
        aim = hero.book.modifier(hero.score(ability)) + hero.weapon_bonus(weapon)
        return aim * worth["attack"] + hero.role.arms[weapon.arm]
    return (
        ware.worn.get(ability, 0) * worth["attack"]
        + ware.worn.get("agility", 0) * worth["dodge"]
        + (ware.armour + ware.worn.get("vitality", 0)) * worth["resist"]
        + ware.worn.get("intelligence", 0) * (worth["attack"] if hero.role.mastery else worth["skill"])
    )
