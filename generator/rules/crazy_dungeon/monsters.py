"""A monster's stat block and loot."""

from collections import Counter
from collections.abc import Mapping

from generator.model.pieces import Item, StatBlock
from generator.rules.crazy_dungeon.records import Ability, Loot, Monster
from generator.rules.crazy_dungeon.rulebook import Rulebook, money, signed
from generator.story.wording import a, listed

ROLLS: dict[str, Ability] = {"attack": "strength", "dodge-label": "agility", "resist-label": "vitality"}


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
