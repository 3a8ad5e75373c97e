"""A bestiary in cards: no creature twice, and as many of each rating as the tables give."""

from fractions import Fraction

from generator.dice import Stream
from generator.model.cards import TextCard
from generator.story.wording import listed
from generator.systems.d20.challenge import DEADLY
from generator.systems.d20.decks.phrases import phrase
from generator.systems.d20.delve import Delve
from generator.systems.d20.muster import LARGEST_GROUP
from generator.systems.odds import Odds, deal

STAR = "★"


def monster_cards(delve: Delve, odds: Odds[str], count: int, stream: Stream) -> list[TextCard]:
    """A repeat, or a stranger to the theme that was asked for, gives way to another of its rating."""
    muster, theme = delve.muster, delve.request.theme and delve.setting.key
    spare = {each.id: each for each in (stream / "spare").shuffled(muster.hostile)}
    dealt = deal(odds, count, stream, lambda key: muster.listed[key].cr, lambda key: key)
    chosen: list[str] = []
    for key in dealt:
        wanted = muster.listed[key]
        if spare and (key in chosen or (theme and theme not in wanted.themes)):
            templates = {muster.listed[each].template for each in chosen} - {""}
            key = min(
                spare.values(),
                key=lambda each: (
                    abs(each.cr - wanted.cr),
                    bool(theme) and theme not in each.themes,
                    each.id in dealt,
                    each.template in templates,
                ),
            ).id
        spare.pop(key, None)
        chosen.append(key)
    return [_card(delve, key) for key in sorted(chosen, key=lambda key: (muster.listed[key].cr, key))]


def _card(delve: Delve, key: str) -> TextCard:
    creature, troupe = delve.troupe.opponent(key), delve.troupe
    numbers: dict[int, list[int]] = {}
    for count in range(1, LARGEST_GROUP + 1):
        level: Fraction = delve.muster.level_of({key: count})
        if level < delve.level + DEADLY:
            numbers.setdefault(troupe.stars(level), []).append(count)
    fights = [
        f"{STAR * stars}\u00a0{counts[0]}" + f"–{counts[-1]}" * (len(counts) > 1)
        for stars, counts in numbers.items()
    ]
    xp = f"{troupe.blocks[key].xp:,}"
    return TextCard(
        kind="creature",
        title=creature.name,
        creature=key,
        stars=troupe.stars(creature.cr),
        step=phrase(delve, "monster-step", points=str(creature.hp), dice=creature.hit_dice, xp=xp),
        lines=[
            phrase(delve, "monster-numbers" if fights else "monster-deadly", numbers=listed(fights, "or"))
        ],
    )
